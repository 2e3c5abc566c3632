#pragma once

#include "core/numerics/linalg/matrix.h"
#include "core/support/monitor.h"

namespace fitlab {

struct RobustSolution {
    Vector weights;
    bool converged = true;
};

// Both problems are linear programs, solved to a vertex by the simplex method. `q` has orthonormal columns, and more
// rows than columns. There is a solution for each column y of `targets`, and all start from the same tableau.

/// Minimizes Σ |y − Qw|.
std::vector<RobustSolution> leastAbsoluteError(const Matrix& q, const MatrixView& targets, Monitor& monitor);

/// Minimizes max |y − Qw|.
std::vector<RobustSolution> leastWorstError(const Matrix& q, const MatrixView& targets, Monitor& monitor);

} // namespace fitlab
