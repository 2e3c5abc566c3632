#pragma once

// The three views of the high-dimensions lab.

#include "core/plots/plot_parts.h"

namespace fitlab {

std::vector<PlotInfo> ballPlots();
std::vector<PlotInfo> distancePlots();
std::vector<PlotInfo> termPlots();

Report ballReport(const Scene& scene, Evaluation& run);
Report distanceReport(const Scene& scene, Evaluation& run);
Report termReport(const Scene& scene);

/// A figure along the number of dimensions, with a marker that sets it.
Figure dimensionFigure(const PlotInfo& info, const Scene& scene);

} // namespace fitlab
