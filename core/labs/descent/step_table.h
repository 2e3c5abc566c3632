#pragma once

#include "core/labs/descent/descent_plots.h"

namespace fitlab {

/// The weights at each step up to the one shown, the gradient that leads on from them, and the loss.
Figure stepTable(const PlotInfo& info, const DescentMoment& moment);

} // namespace fitlab
