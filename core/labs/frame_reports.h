#pragma once

// What an export shows: one plot or the whole lab, once or frame by frame, and in panels if the plot's style has them.

#include "core/figure/figure_parts.h"
#include "core/figure/panels.h"
#include "core/labs/lab.h"
#include "core/scene/plot_style.h"

namespace fitlab {

/// The part of a report that is one plot, or all the small plots with that id; the whole of it for an empty id.
/// Throws InputError when it has no such plot.
Report onlyPlot(const Report& report, const QString& plotId);

/// One picture as computed, before any style.
struct Frame {
    Scene scene;
    /// A picture that is not divided has one.
    std::vector<Panel> panels;
};

/// The scene of each frame. Throws InputError for a value that a frame or a panel cannot have, and for too many.
std::vector<Scene> scenesToExport(const Scene& scene, const QString& plotId, const std::optional<FramePlan>& plan);

/// The slow part. Throws InputError.
std::vector<Frame> computeFrames(const std::vector<Scene>& scenes, const QString& plotId, Monitor& monitor);

/// A picture of one plot is made to stand alone. Its numbers keep all that the lab draws, unless the user hides it.
enum class ExportUse { Picture, Numbers };

/// The pictures with their styles, on axes that hold still from panel to panel and from frame to frame. A title that is
/// not the user's own gets the value of the parameter `namedKey`, if that is given. Throws InputError.
std::vector<Report> picturesOf(std::vector<Frame> frames, const QString& plotId, const PlotStyles& styles,
                               const QString& namedKey = {}, ExportUse use = ExportUse::Picture);

/// What can be chosen among in an export of one plot, and the title that it has by default.
struct PlotContents {
    QString title;
    QList<Phrase> parts;
    /// Those of the parts that are left out by default.
    QList<Phrase> aids;
    QList<Phrase> names;
};

PlotContents contentsOf(const std::vector<Frame>& frames);

} // namespace fitlab
