#pragma once

#include "core/numerics/solvers/likelihood.h"
#include "core/numerics/solvers/logistic.h"

namespace fitlab {

/// Minimizes the loss plus λ·Σ|unknowns|, their first row aside, by the proximal Newton method with a working set: each
/// step is an exact lasso on the unknowns that are not 0 and on those nearest to joining them. The weights of the
/// result are the unknowns.
LogisticFit minimizeByProximalNewton(const Likelihood& likelihood, double lambda, const Matrix& start,
                                     Monitor& monitor);

} // namespace fitlab
