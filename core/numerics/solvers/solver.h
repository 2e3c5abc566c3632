#pragma once

#include "core/numerics/linalg/pivoted_qr.h"
#include "core/numerics/solvers/fit_summary.h"
#include "core/numerics/solvers/objective.h"

namespace fitlab {

/// One design, and any number of targets and values of λ.
struct Problem {
    const FeatureMap& features;
    /// The rows as given, and the same with equal inputs merged.
    const WeightedRows& rows;
    const WeightedRows& merged;
    Loss loss;
    Method method;
    std::span<const double> lambdas;
    bool wantsNoiseResponse;
    bool wantsDegreesOfFreedom;
    bool wantsEveryCost;
};

/// A column of weights and a summary for each λ and target, with the targets of one λ together.
template <class Real>
struct Solution {
    MatrixOf<Real> weights;
    std::vector<FitSummary> summaries;
};

/// Solves the problem in one arithmetic. See PivotedQr for the cutoff. `warmStart` holds the weights that a narrower
/// arithmetic found, if one was tried. Gives nothing if it sees before a long search that the error will pass
/// `tolerance`.
template <class Real>
std::optional<Solution<Real>> solveIn(const Problem& problem, double cutoff, double tolerance, const Matrix& warmStart,
                                      Monitor& monitor);

/// The least mean squared error that any weights of these very features reach on the targets.
double leastSquaredError(const FeatureMap& features, const MatrixView& x, const Vector& targets, Monitor& monitor);

} // namespace fitlab
