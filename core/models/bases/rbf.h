#pragma once

#include "core/models/basis.h"

namespace fitlab {

/// Gaussian bumps exp(−γ‖z − μ‖²).
const Basis* rbfBasis();

} // namespace fitlab
