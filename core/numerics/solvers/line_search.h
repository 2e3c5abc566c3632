#pragma once

#include "core/numerics/solvers/likelihood.h"

namespace fitlab {

inline constexpr int maxNewtonSteps = 200;

/// Armijo backtracking: takes the step, halved until the objective falls by 10⁻⁴ of the predicted decrease. Returns the
/// share of the step that was taken, which is 0 if the objective never falls. `objective` makes an Iterate of unknowns.
template <class Objective>
double backtrack(Iterate& now, const Matrix& step, double predictedDecrease, const Objective& objective) {
    // A decrease near the rounding of the objective cannot be checked against it.
    const double slack = (predictedDecrease <= 1e-13 * now.value ? 1e-12 : 4e-16) * now.value;
    for (int halvings = 0; halvings < 50; ++halvings) {
        const double share = std::ldexp(1.0, -halvings);
        Iterate tried = objective(now.unknowns + share * step);
        if (tried.value <= now.value - 1e-4 * share * predictedDecrease + slack) {
            now = std::move(tried);
            return share;
        }
    }
    return 0;
}

/// A warm start, halved while that lowers the objective, or 0 if that is no worse. A neighbouring fit can be very sure
/// of a wrong class on rows that it has not seen.
template <class Objective>
Iterate shrunkStart(Iterate start, const Objective& objective) {
    for (int halvings = 0; halvings < 12; ++halvings) {
        Iterate half = objective(start.unknowns / 2);
        if (!(half.value < start.value))
            break;
        start = std::move(half);
    }
    Iterate zero = objective(Matrix::Zero(start.unknowns.rows(), start.unknowns.cols()));
    return start.value < (1 - 1e-12) * zero.value ? start : zero;
}

} // namespace fitlab
