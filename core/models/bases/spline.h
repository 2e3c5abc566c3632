#pragma once

#include "core/models/basis.h"

namespace fitlab {

inline constexpr int maxKnots = 100;

/// B-splines on the range of one input, without the first. Degree 0 is a step function.
const Basis* splineBasis();

} // namespace fitlab
