#pragma once

#include "core/labs/lab.h"

namespace fitlab {

/// The part of a report that is one plot, or all the small plots with that id; the whole of it for an empty id.
/// Throws InputError when it has no such plot.
Report onlyPlot(const Report& report, const QString& plotId);

/// That part of each scene's report, on axes that hold still from frame to frame.
std::vector<Report> frameReports(const std::vector<Scene>& scenes, const QString& plotId, Monitor& monitor);

} // namespace fitlab
