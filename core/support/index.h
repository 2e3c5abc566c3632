#pragma once

#include <cstddef>

namespace fitlab {

/// Counts rows and columns, as Eigen does.
using Index = std::ptrdiff_t;

} // namespace fitlab
