#pragma once

// `fitlab export`.

#include "core/lessons/handout.h"
#include "core/scene/plot_style.h"
#include "widgets/exports/export_options.h"

#include <QCommandLineParser>

namespace fitlab {

struct ExportRequest {
    QString plot;
    Preset preset = Preset::None;
    std::optional<QSize> size;
    std::optional<int> dpi;
    Look look = Look::Light;
    bool transparent = false;
    bool carriesScene = true;
    /// A scene that shows the user's own table is carried only if this is set too.
    bool carriesOwnTable = false;
    Answers answers = Answers::AtTheEnd;
    /// As framePlanFromText reads it.
    std::optional<QString> frames;
    std::optional<double> seconds;
    /// Changes to the style that the scene has for the plot.
    std::vector<std::pair<const StyleSetting*, QString>> style;
    std::vector<std::pair<const StyleList*, QStringList>> lists;
};

QList<QCommandLineOption> exportOptionList();
QString exportUsage();
/// Each throws InputError.
ExportRequest readExportRequest(const QCommandLineParser& parser);
/// Frames of an earlier run would pass for part of the new one. `first` counts from 0.
void requireNoFramesFrom(qsizetype first, const QString& path);
void exportScene(Scene scene, const ExportRequest& request, const QString& path, QStringList& warnings);
void exportHandout(const Lesson& lesson, const ExportRequest& request, const QString& path);

} // namespace fitlab
