#pragma once

#include "core/models/penalty.h"

namespace fitlab {

/// Σ|wⱼ|
const Penalty* lassoPenalty();

} // namespace fitlab
