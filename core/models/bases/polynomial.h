#pragma once

#include "core/models/basis.h"

namespace fitlab {

/// 1, z, z², …
const Basis* polynomialBasis();

} // namespace fitlab
