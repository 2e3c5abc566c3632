#pragma once

#include "core/numerics/solvers/likelihood.h"
#include "core/numerics/solvers/logistic.h"

namespace fitlab {

/// The loss plus λ·‖slopes · unknowns‖², for a design with orthonormal columns. λ may be 0.
struct RidgeLikelihood {
    const Likelihood& likelihood;
    double lambda;
    const Matrix& slopes;
    /// 2λ · slopesᵀ · slopes.
    const Matrix& penaltyHessian;
    /// The largest ‖φ‖² of a row, in the features whose weights are penalized.
    double maxSquaredNorm;

    Iterate operator()(Matrix unknowns) const;
};

/// Newton's method with Armijo backtracking. The weights of the result are the unknowns.
///
/// With λ > 0 the optimum is unique, so any way to it will do: the search starts near `startScores` if there are any,
/// the Hessian leaves out terms that are small beside the penalty, and BFGS updates stand in for most factorizations.
/// With λ = 0 there may be no optimum, and the answer is where exact Newton steps from 0 stop.
LogisticFit minimizeByNewton(const RidgeLikelihood& objective, const Matrix& startScores, Monitor& monitor);

} // namespace fitlab
