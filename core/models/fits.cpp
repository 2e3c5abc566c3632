#include "core/models/fits.h"

#include "core/models/basis.h"
#include "core/models/penalty.h"
#include "core/numerics/linalg/distinct_rows.h"
#include "core/numerics/solvers/solver.h"

namespace fitlab {

namespace {

constexpr double maxWork = 1e11;
/// The simplex method keeps a whole design in memory.
constexpr double maxRobustCells = 2e7;

void requireAffordable(const Model& model, Index rows, Index features) {
    const auto refuse = [&](const QString& sentence, double limit) {
        throw InputError(sentence.arg(numberText(static_cast<double>(features), 7),
                                      numberText(static_cast<double>(rows), 7), numberText(limit)) +
                         ' ' + Tr::tr("Use fewer points, or lower model.degree or model.centre_count."));
    };
    if (workOf(rows, features) > maxWork)
        refuse(Tr::tr("Fitting %1 parameters to %2 points passes the limit on points × parameters², which is %3."),
               maxWork);
    if (model.loss != Loss::Squared && static_cast<double>(rows * features) > maxRobustCells)
        refuse(Tr::tr("Fitting %1 parameters to %2 points passes the limit on points × parameters for this model.loss, "
                      "which is %3."),
               maxRobustCells);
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
    MergedRows merged{x(distinct->first, Eigen::indexing::all), Matrix::Zero(distinct->count(), targets.cols()),
                      Vector::Zero(distinct->count())};
    // Summing the differences from a group's first target keeps the mean of equal targets exact.
    for (Index row = 0; row < x.rows(); ++row) {
        const Index group = distinct->group[row];
        merged.targets.row(group) += targets.row(row) - targets.row(distinct->first[group]);
        merged.counts(group) += 1;
    }
    merged.targets.array().colwise() /= merged.counts.array();
    merged.targets += targets(distinct->first, Eigen::indexing::all);
    return merged;
}

} // namespace

Fits::Fits(std::shared_ptr<const Features> features, std::shared_ptr<const Features> working, PreciseWeights weights)
    : m_features(std::move(features)), m_working(std::move(working)),
      m_precise(std::make_shared<PreciseWeights>(std::move(weights))) {
    if (m_precise->rounded.hasNaN())
        throw InputError(Tr::tr("The features of these inputs are too large or too small to compute with. "
                                "Set model.scaling to range, or lower model.degree."));
}

Fits Fits::part(Index first, Index count) const {
    PreciseWeights part{
        .values = {},
        .rounded = m_precise->rounded.middleCols(first, count),
        .summaries = {m_precise->summaries.begin() + first, m_precise->summaries.begin() + first + count},
        .tolerance = m_precise->tolerance,
        .targetSize = m_precise->targetSize};
    std::visit([&](const auto& all) { part.values = all.middleCols(first, count).eval(); }, m_precise->values);
    return {m_features, m_working, std::move(part)};
}

Matrix Fits::weights() const {
    return m_working == m_features ? m_precise->rounded : m_working->rewritten(*m_precise, *m_features);
}

std::optional<Matrix> Fits::coefficients() const {
    const auto plain = m_features->inDataUnits();
    return plain ? std::optional(m_working->rewritten(*m_precise, *plain)) : std::nullopt;
}

Fits fitModel(const Model& model, const TrainingInputs& inputs, const MatrixView& targets, const FitOptions& options,
              Monitor& monitor) {
    const auto features = featuresOf(model, inputs);
    const auto repeats = mergeRepeats(inputs.x, targets, 4 * features->size() + 64);
    const WeightedRows rows{inputs.x, targets, {}};
    const WeightedRows merged = repeats ? WeightedRows{repeats->x, repeats->targets, repeats->counts} : rows;
    requireAffordable(model, model.loss == Loss::Squared ? merged.x.rows() : rows.x.rows(), features->size());

    const double ownLambda = model.strength();
    const std::span<const double> lambdas = options.lambdas.empty() ? std::span(&ownLambda, 1) : options.lambdas;
    const Method method = lambdas.front() == 0 ? Method::Unpenalized : model.penalty->method;
    const bool noiseResponse =
        options.noiseResponse || (options.standardErrors && method == Method::Unpenalized &&
                                  model.loss == Loss::Squared && features->size() < inputs.x.rows());
    const auto solvedIn = [&](const FeatureMap& working) {
        return solvePrecisely({working, rows, merged, model.loss, method, lambdas, noiseResponse,
                               options.degreesOfFreedom, options.everyCost},
                              options.accuracy, monitor);
    };

    // With no penalty and a unique answer, any features with the same span give the same fit.
    const bool mayBeUnique = method == Method::Unpenalized && features->size() <= merged.x.rows();
    if (const auto wellConditioned = mayBeUnique ? features->wellConditionedOn(merged.x) : nullptr) {
        PreciseWeights weights = solvedIn(*wellConditioned);
        if (weights.summaries.front().rank == features->size() || inputs.x.cols() == 1)
            return {features, wellConditioned, std::move(weights)};
    }
    return {features, features, solvedIn(*features)};
}

} // namespace fitlab
