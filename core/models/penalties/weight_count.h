#pragma once

#include "core/models/penalty.h"

namespace fitlab {

/// The number of weights that are not 0.
const Penalty* weightCountPenalty();

} // namespace fitlab
