#pragma once

#include "core/labs/working/working_lab.h"

namespace fitlab {

/// The sorted standardized residuals against the quantiles of the normal distribution, as R's plot.lm draws them.
Figure quantileFigure(const PlotInfo& info, const WorkingResult& result);

} // namespace fitlab
