#pragma once

#include "core/figure/figure.h"

namespace fitlab {

/// Where a field crosses a level, by marching squares, as pieces with NaN between them.
Line contourLine(const Series& series, const Field2d& field, double level);

} // namespace fitlab
