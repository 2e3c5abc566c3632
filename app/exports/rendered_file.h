#pragma once

#include "core/scene/scene.h"
#include "widgets/exports/image_export.h"

namespace fitlab {

/// An export that has been drawn. QCustomPlot is a widget, so only the GUI thread can make one. Any thread can
/// compress and write it.
class RenderedFile {
public:
    /// `carried` goes into a PNG. Throws InputError for a bad name or size.
    RenderedFile(QString path, const Report& report, const ExportOptions& options, std::optional<Scene> carried);

    /// Returns a warning, or nothing.
    QString write() const;

private:
    QString m_path;
    std::optional<Scene> m_carried;
    QImage m_image;
    QByteArray m_bytes;
};

} // namespace fitlab
