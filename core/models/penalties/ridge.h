#pragma once

#include "core/models/penalty.h"

namespace fitlab {

/// Σwⱼ²
const Penalty* ridgePenalty();

} // namespace fitlab
