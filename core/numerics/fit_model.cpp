// Chooses the basis to work in and the arithmetic to work with.

#include "core/numerics/distinct_rows.h"
#include "core/models/fits.h"
#include "core/numerics/precise_weights.h"
#include "core/numerics/solver.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

// Work is counted as rows × features × the smaller of the two.
constexpr double alwaysDoubleDoubleWork = 2e5;
constexpr double mostDoubleDoubleWork = 1e8;
constexpr double mostWideWork = 1e7;
constexpr double mostWork = 1e11;
/// The simplex method keeps a whole design in memory.
constexpr double mostRobustCells = 2e7;

double workOf(Index rows, Index features) {
    return static_cast<double>(rows) * static_cast<double>(features * std::min(rows, features));
}

void requireAffordable(const Model& model, Index rows, Index features) {
    const auto refuse = [&](const QString& limit) {
        throw InputError(
            Tr::tr("Fitting %1 parameters to %2 points passes the limit on %3. Use fewer points, or "
                   "lower model.degree or model.centre_count.")
                .arg(numberText(static_cast<double>(features), 7), numberText(static_cast<double>(rows), 7), limit));
    };
    if (workOf(rows, features) > mostWork)
        refuse(Tr::tr("points × parameters², which is %1").arg(numberText(mostWork)));
    if (model.loss != Loss::Squared && static_cast<double>(rows * features) > mostRobustCells)
        refuse(Tr::tr("points × parameters for this model.loss, which is %1").arg(numberText(mostRobustCells)));
}

/// Repeated inputs as one row each, so that the number of rows is a true bound on the rank.
struct MergedRows {
    Matrix x;
    Matrix targets;
    Vector counts;
};

std::optional<MergedRows> mergeRepeats(const MatrixView& x, const MatrixView& targets, Index limit) {
    const auto distinct = distinctRows(x, limit);
    if (!distinct || distinct->count() == x.rows())
        return std::nullopt;
    MergedRows merged{x(distinct->first, Eigen::all), Matrix::Zero(distinct->count(), targets.cols()),
                      Vector::Zero(distinct->count())};
    // Summing the differences from a group's first target keeps the mean of equal targets exact.
    for (Index row = 0; row < x.rows(); ++row) {
        const Index group = distinct->group[row];
        merged.targets.row(group) += targets.row(row) - targets.row(distinct->first[group]);
        merged.counts(group) += 1;
    }
    merged.targets.array().colwise() /= merged.counts.array();
    merged.targets += targets(distinct->first, Eigen::all);
    return merged;
}

/// Polynomials grow fast outside [−1, 1]. They then magnify errors in the weights that are too small for the solver's
/// own estimate to notice, so even a bulk fit needs full accuracy.
bool hasHugeFeatures(const Problem& problem) {
    if (problem.features.basis() == Basis::Rbf)
        return false;
    Matrix corners(2, problem.merged.x.cols());
    corners << problem.merged.x.colwise().minCoeff(), problem.merged.x.colwise().maxCoeff();
    return !(problem.features.design(corners).array().abs() <= 1e8).all();
}

/// Solves a problem in ever wider arithmetic, until the answer is good enough or the next step would be too slow.
class Ladder {
public:
    Ladder(const Problem& problem, Accuracy accuracy, Monitor& monitor)
        : m_problem(problem), m_full(accuracy == Accuracy::Full || hasHugeFeatures(problem)), m_monitor(monitor) {
        const double work = workOf(problem.merged.x.rows(), problem.features.size());
        const bool unpenalized = problem.penalty == Penalty::None;
        const bool bumps = problem.features.basis() == Basis::Rbf;
        // A polynomial in one input has full rank in theory, and a penalty makes any answer unique. Otherwise a cutoff
        // must decide: for several inputs just above the rounding of the data, for bumps as low as can be afforded.
        const bool severalInputs = problem.rows.x.cols() > 1;
        if (bumps && problem.penalty != Penalty::L2 && problem.penalty != Penalty::L1)
            m_cutoff = work <= mostDoubleDoubleWork ? 1e-24 : 1e-11;
        else if (unpenalized && severalInputs)
            m_cutoff = 1e-12;

        const bool startHigh = m_full && work <= alwaysDoubleDoubleWork;
        if (!startHigh && attempt<double>(m_full ? 1e-11 : 1e-9))
            return;
        if (work <= mostDoubleDoubleWork && attempt<DoubleDouble>(m_full ? 1e-15 : 1e-12))
            return;
        if (work <= mostWideWork && !bumps && m_cutoff == 0) {
            prepareWideArithmetic();
            attempt<Wide>(0);
        }
    }

    Index rank() const { return m_summaries.front().rank; }

    Fits finish(const FeatureMap& modelFeatures) {
        if (!m_finite)
            throw InputError(Tr::tr("The features of these inputs are too large or too small to compute with. "
                                    "Set model.scaling to range, or lower model.degree."));
        if (&modelFeatures != &m_problem.features)
            m_weights.workingFeatures = m_problem.features;
        m_weights.tolerance = m_full ? 1e-13 : 1e-10;
        m_weights.targetSize = m_problem.rows.targets.lpNorm<Eigen::Infinity>();
        return {modelFeatures, std::move(m_summaries), std::make_shared<PreciseWeights>(std::move(m_weights))};
    }

private:
    template <class Real>
    bool attempt(double tolerance) {
        Solution<Real> solution = solveIn<Real>(m_problem, std::max(m_cutoff, noiseLevel<Real>), m_monitor);
        m_weights.rounded = rounded(solution.weights);
        m_weights.values = std::move(solution.weights);
        m_summaries = std::move(solution.summaries);
        m_finite = !m_weights.rounded.hasNaN();
        return m_finite && std::ranges::all_of(m_summaries, [tolerance](const FitSummary& summary) {
                   return summary.converged && summary.error <= tolerance;
               });
    }

    const Problem& m_problem;
    bool m_full;
    Monitor& m_monitor;
    double m_cutoff = 0;
    bool m_finite = false;
    PreciseWeights m_weights;
    std::vector<FitSummary> m_summaries;
};

} // namespace

Fits fitModel(const Model& model, const TrainingInputs& inputs, const MatrixView& targets, const FitOptions& options,
              Monitor& monitor) {
    const FeatureMap features(model, inputs);
    const auto repeats = mergeRepeats(inputs.x, targets, 4 * features.size() + 64);
    const WeightedRows rows{inputs.x, targets, {}};
    const WeightedRows merged = repeats ? WeightedRows{repeats->x, repeats->targets, repeats->counts} : rows;
    requireAffordable(model, model.loss == Loss::Squared ? merged.x.rows() : rows.x.rows(), features.size());

    const double ownLambda = model.strength();
    const std::span<const double> lambdas = options.lambdas.empty() ? std::span(&ownLambda, 1) : options.lambdas;
    const Penalty penalty = lambdas.front() == 0 ? Penalty::None : model.penalty;
    const auto problemIn = [&](const FeatureMap& basis) {
        return Problem{basis,
                       rows,
                       merged,
                       model.loss,
                       penalty,
                       lambdas,
                       options.noiseResponse,
                       options.degreesOfFreedom,
                       options.everyCost};
    };

    // With no penalty and a unique answer, any basis of the same polynomials gives the same fit. Legendre polynomials
    // over the data's own range lose the fewest digits.
    if (model.basis != Basis::Rbf && penalty == Penalty::None && features.size() <= merged.x.rows()) {
        Model legendre;
        legendre.basis = Basis::Legendre;
        legendre.degree = model.degree;
        const FeatureMap working(legendre, {merged.x, {}});
        const Problem problem = problemIn(working);
        Ladder ladder(problem, options.accuracy, monitor);
        if (ladder.rank() == features.size() || inputs.x.cols() == 1)
            return ladder.finish(features);
    }
    const Problem problem = problemIn(features);
    return Ladder(problem, options.accuracy, monitor).finish(features);
}

} // namespace fitlab
