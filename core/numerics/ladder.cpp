#include "core/numerics/ladder.h"

namespace fitlab {

namespace {

constexpr double alwaysDoubleDoubleWork = 2e5;
constexpr double mostDoubleDoubleWork = 1e8;
constexpr double mostWideWork = 1e7;

/// Polynomials grow fast outside [−1, 1]. They then magnify errors in the weights that are too small for the solver's
/// own estimate to notice, so even a bulk fit needs full accuracy.
bool hasHugeFeatures(const Problem& problem) {
    if (problem.features.isBounded())
        return false;
    Matrix corners(2, problem.merged.x.cols());
    corners << problem.merged.x.colwise().minCoeff(), problem.merged.x.colwise().maxCoeff();
    return !(problem.features.design(corners).array().abs() <= 1e8).all();
}

/// A polynomial in one input has full rank in theory, and a penalty on size makes any answer unique. Otherwise a cutoff
/// must decide: for several inputs just above the rounding of the data, for bounded features as low as can be afforded.
double rankCutoffOf(const Problem& problem, double work) {
    if (problem.features.isBounded() && problem.method != Method::Ridge && problem.method != Method::Lasso)
        return work <= mostDoubleDoubleWork ? 1e-24 : 1e-11;
    return problem.method == Method::Unpenalized && problem.rows.x.cols() > 1 ? 1e-12 : 0;
}

/// Whether this arithmetic is enough.
template <class Real>
bool attempt(const Problem& problem, double cutoff, double tolerance, PreciseWeights& weights, Monitor& monitor) {
    Solution<Real> solution = solveIn<Real>(problem, std::max(cutoff, noiseLevel<Real>), monitor);
    weights.rounded = rounded(solution.weights);
    weights.values = std::move(solution.weights);
    weights.summaries = std::move(solution.summaries);
    return !weights.rounded.hasNaN() && std::ranges::all_of(weights.summaries, [tolerance](const FitSummary& summary) {
        return summary.converged && summary.error <= tolerance;
    });
}

} // namespace

PreciseWeights solvePrecisely(const Problem& problem, Accuracy accuracy, Monitor& monitor) {
    const bool full = accuracy == Accuracy::Full || hasHugeFeatures(problem);
    const double work = workOf(problem.merged.x.rows(), problem.features.size());
    const double cutoff = rankCutoffOf(problem, work);
    PreciseWeights weights;
    weights.tolerance = full ? 1e-13 : 1e-10;
    weights.targetSize = problem.rows.targets.lpNorm<Eigen::Infinity>();

    const bool startHigh = full && work <= alwaysDoubleDoubleWork;
    if (!startHigh && attempt<double>(problem, cutoff, full ? 1e-11 : 1e-9, weights, monitor))
        return weights;
    if (work <= mostDoubleDoubleWork && attempt<DoubleDouble>(problem, cutoff, full ? 1e-15 : 1e-12, weights, monitor))
        return weights;
    if (work <= mostWideWork && !problem.features.isBounded() && cutoff == 0) {
        prepareWideArithmetic();
        attempt<Wide>(problem, cutoff, 0, weights, monitor);
    }
    return weights;
}

} // namespace fitlab
