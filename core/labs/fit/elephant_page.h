#pragma once

// What the fit lab shows in the place of its data when it fits an elephant.

#include "core/labs/lab.h"

namespace fitlab {

std::vector<PlotInfo> elephantPlots();
Report elephantReport(const Scene& scene);

} // namespace fitlab
