#pragma once

// `fitlab export`.

#include "core/scene/scene.h"

#include <QCommandLineParser>
#include <QSize>

namespace fitlab {

struct ExportRequest {
    QString plot;
    std::optional<QSize> size;
    int dpi = 96;
    bool dark = false;
};

QList<QCommandLineOption> exportOptionList();
QString exportUsage();
/// Both throw InputError.
ExportRequest readExportRequest(const QCommandLineParser& parser);
void exportScene(const Scene& scene, const ExportRequest& request, const QString& path, QStringList& warnings);

} // namespace fitlab
