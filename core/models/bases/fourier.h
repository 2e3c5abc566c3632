#pragma once

#include "core/models/basis.h"

namespace fitlab {

/// sin(2πkx/T) and cos(2πkx/T) for k = 1 … degree, for one input.
const Basis* fourierBasis();

} // namespace fitlab
