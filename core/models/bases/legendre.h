#pragma once

#include "core/models/basis.h"

namespace fitlab {

/// P₀(z), P₁(z), P₂(z), …, with P(1) = 1.
const Basis* legendreBasis();

} // namespace fitlab
