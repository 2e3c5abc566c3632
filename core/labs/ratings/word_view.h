#pragma once

// The view of the ratings lab that counts words.

#include "core/labs/lab.h"

namespace fitlab {

std::vector<PlotInfo> wordPlots();
Report wordReport(const Scene& scene);

} // namespace fitlab
