#pragma once

#include "core/models/basis.h"

namespace fitlab {

inline constexpr int maxFormulas = 100;

/// Formulas of the unscaled inputs, as the user typed them.
const Basis* customBasis();

} // namespace fitlab
