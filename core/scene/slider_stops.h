#pragma once

#include "core/support/interval.h"

#include <vector>

namespace fitlab {

/// The values that a slider stops at: all different, and all short to read.
std::vector<double> stopsOf(const Interval& span, bool whole, bool logarithmic);

} // namespace fitlab
