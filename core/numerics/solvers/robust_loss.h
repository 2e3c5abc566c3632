#pragma once

#include "core/numerics/linalg/matrix.h"
#include "core/support/monitor.h"

namespace fitlab {

struct RobustSolution {
    Vector weights;
    bool converged = true;
};

// Both problems are linear programs, solved to a vertex by the simplex method. `q` has orthonormal columns.

/// Minimizes Σ |y − Qw|.
RobustSolution leastAbsoluteError(const Matrix& q, const Vector& y, Monitor& monitor);

/// Minimizes max |y − Qw|.
RobustSolution leastWorstError(const Matrix& q, const Vector& y, Monitor& monitor);

} // namespace fitlab
