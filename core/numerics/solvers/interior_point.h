#pragma once

#include "core/numerics/solvers/likelihood.h"

namespace fitlab {

/// Unknowns near the minimum of the loss plus ½·trace(unknownsᵀ · stiffness · unknowns), or ones that separate the
/// classes, by Mehrotra's predictor–corrector interior-point method.
///
/// At the optimum, the gradient at the probabilities q is 0, and log q is the scores less a constant for each row. Here
/// q is an unknown of its own, and log q may exceed that by a slack z. The products q·z are led to 0 together.
Matrix interiorPointStart(const Likelihood& likelihood, const Matrix& penaltyHessian, Monitor& monitor);

} // namespace fitlab
