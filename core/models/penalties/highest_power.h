#pragma once

#include "core/models/penalty.h"

namespace fitlab {

/// The highest degree of a term whose weight is not 0.
const Penalty* highestPowerPenalty();

} // namespace fitlab
