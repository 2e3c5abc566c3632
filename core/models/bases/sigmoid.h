#pragma once

#include "core/models/basis.h"

namespace fitlab {

/// Soft steps 1 / (1 + exp(−γ(z − μ))), for one input.
const Basis* sigmoidBasis();

} // namespace fitlab
