#include "core/numerics/solvers/ladder.h"

#include "core/numerics/linalg/vector_operations.h"
#include "core/numerics/solvers/solver.h"
#include "core/support/overloaded.h"

namespace fitlab {

namespace {

constexpr double alwaysDoubleDoubleWork = 2e5;
constexpr double maxDoubleDoubleWork = 1e8;
constexpr double maxBigFloatWork = 1e7;

/// A polynomial in one input has full rank in theory, and a penalty on size makes any answer unique. Otherwise a cutoff
/// must decide: for several inputs just above the rounding of the data, for bounded features as low as can be afforded.
double rankCutoffOf(const Problem& problem, double work) {
    const bool isUnique = problem.method == Method::Ridge || problem.method == Method::Lasso;
    if (!isUnique && problem.features.relativeRoundoff() > 0)
        return problem.features.relativeRoundoff();
    if (!isUnique && problem.features.isBounded())
        return work <= maxDoubleDoubleWork ? 1e-24 : 1e-11;
    return problem.method == Method::Unpenalized && problem.rows.x.cols() > 1 ? 1e-12 : 0;
}

/// Whether this arithmetic is enough. The widest that is tried must give weights in any case.
template <class Real>
bool attempt(const Problem& problem, double cutoff, double tolerance, bool isWidest, PreciseWeights& weights,
             Monitor& monitor) {
    auto solution = solveIn<Real>(problem, std::max(cutoff, noiseLevel<Real>), isWidest ? infinity : tolerance,
                                  weights.rounded, monitor);
    if (!solution)
        return false;
    weights.rounded = rounded(solution->weights);
    weights.values = std::move(solution->weights);
    weights.summaries = std::move(solution->summaries);
    return !weights.rounded.hasNaN() && std::ranges::all_of(weights.summaries, [tolerance](const FitSummary& summary) {
        return summary.converged && summary.error <= tolerance;
    });
}

/// Huge weights of opposite sign cancel. Where that costs a prediction too many digits, it is added up again in the
/// arithmetic that found the weights.
template <class Real>
void repairCancellation(const PreciseWeights& precise, const MatrixOf<Real>& weights, const FeatureMap& features,
                        const MatrixView& x, const Matrix& design, Eigen::Ref<Matrix> predictions, Monitor& monitor) {
    const double allowedGrowth = precise.tolerance / (4 * roundoff<double>);
    const Matrix weightSizes = precise.rounded.cwiseAbs();
    const Eigen::RowVectorXd largestFeatures = design.cwiseAbs().colwise().maxCoeff();
    if (((largestFeatures * weightSizes).array() <= allowedGrowth * precise.targetSize).all())
        return;
    prepareBigFloat();
    const Matrix termSizes = design.cwiseAbs() * weightSizes;
    const Eigen::ArrayXX<bool> trusted =
        termSizes.array().isFinite() &&
        termSizes.array() <= allowedGrowth * predictions.array().abs().max(precise.targetSize);
    std::vector<Index> rows;
    for (Index row = 0; row < x.rows(); ++row) {
        if (!trusted.row(row).all())
            rows.push_back(row);
    }
    // A few rows at a time, so that even the widest arithmetic soon comes to a checkpoint.
    for (const auto [first, count] : blocksOf(std::ssize(rows), std::is_same_v<Real, BigFloat> ? 1 : 32)) {
        monitor.checkpoint();
        const auto some = std::span(rows).subspan(first, count);
        const MatrixOf<Real> exact = features.design<Real>(x(some, Eigen::indexing::all)).transpose();
        for (Index place = 0; place < exact.cols(); ++place) {
            for (Index fit = 0; fit < weights.cols(); ++fit) {
                if (!trusted(some[place], fit))
                    predictions(some[place], fit) = toDouble(dot(&exact(0, place), &weights(0, fit), exact.rows()));
            }
        }
    }
}

/// The row and the column of each weight that is not 0, unless a dense product is quicker. Along a lasso path most are
/// 0.
std::optional<std::vector<std::pair<Index, Index>>> sparseEntriesOf(const Matrix& weights) {
    const Index count = (weights.array() != 0).count();
    if (weights.cols() > 1 && 3 * count > weights.size())
        return std::nullopt;
    std::vector<std::pair<Index, Index>> entries;
    entries.reserve(count);
    for (Index fit = 0; fit < weights.cols(); ++fit) {
        for (Index k = 0; k < weights.rows(); ++k) {
            if (weights(k, fit) != 0)
                entries.emplace_back(k, fit);
        }
    }
    return entries;
}

} // namespace

bool hasHugeFeatures(const FeatureMap& features, const MatrixView& x) {
    if (features.isBounded())
        return false;
    Matrix corners(2, x.cols());
    corners << x.colwise().minCoeff(), x.colwise().maxCoeff();
    return !(features.design(corners).array().abs() <= 1e8).all();
}

PreciseWeights solvePrecisely(const Problem& problem, Accuracy accuracy, Monitor& monitor) {
    const bool full = accuracy == Accuracy::Full || hasHugeFeatures(problem.features, problem.merged.x);
    const double work = workOf(problem.merged.x.rows(), problem.features.size());
    const double cutoff = rankCutoffOf(problem, work);
    PreciseWeights weights;
    weights.tolerance = full ? 1e-13 : 1e-10;
    weights.targetSize = problem.rows.targets.lpNorm<Eigen::Infinity>();

    const bool startHigh = full && work <= alwaysDoubleDoubleWork;
    const bool mayUseDoubleDouble = work <= maxDoubleDoubleWork;
    const bool mayUseBigFloat = work <= maxBigFloatWork && !problem.features.isBounded() && cutoff == 0;
    if (!startHigh && attempt<double>(problem, cutoff, full ? 1e-11 : 1e-9, !mayUseDoubleDouble, weights, monitor))
        return weights;
    if (mayUseDoubleDouble &&
        attempt<DoubleDouble>(problem, cutoff, full ? 1e-15 : 1e-12, !mayUseBigFloat, weights, monitor))
        return weights;
    if (mayUseBigFloat) {
        prepareBigFloat();
        attempt<BigFloat>(problem, cutoff, 0, true, weights, monitor);
    }
    return weights;
}

Matrix PreciseWeights::predict(const FeatureMap& features, const MatrixView& x, Monitor& monitor) const {
    Matrix predictions(x.rows(), rounded.cols());
    const auto interpolated = std::holds_alternative<Matrix>(values) ? features.interpolatedOver(x) : std::nullopt;
    const Matrix atNodes = interpolated ? Matrix(interpolated->atNodes * rounded) : Matrix();
    const Matrix& factors = interpolated ? atNodes : rounded;
    const auto entries = sparseEntriesOf(factors);
    // Blocks of about 100 kB stay in the cache.
    for (const auto [first, count] : blocksOf(x.rows(), std::clamp<Index>(1500 / factors.rows() * 8, 64, blockRows))) {
        monitor.checkpoint();
        const MatrixView rows = x.middleRows(first, count);
        const Matrix design = interpolated ? interpolated->lagrangeAt(rows) : features.design(rows);
        auto block = predictions.middleRows(first, count);
        if (entries) {
            block.setZero();
            for (const auto& [k, fit] : *entries)
                addMultiple(&block(0, fit), factors(k, fit), &design(0, k), count);
        } else {
            block.noalias() = design * factors;
        }
        const auto repair = [&](const auto& weights) {
            repairCancellation(*this, weights, features, rows, design, block, monitor);
        };
        std::visit(Overloaded{[](const Matrix&) {}, repair}, values);
    }
    return predictions;
}

} // namespace fitlab
