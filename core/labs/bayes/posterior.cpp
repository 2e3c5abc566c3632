#include "core/labs/bayes/posterior.h"

#include "core/models/basis.h"
#include "core/numerics/stats/random_stream.h"
#include "core/support/parallel.h"

namespace fitlab {

namespace {

constexpr Purpose posteriorDrawsStream{115};

std::shared_ptr<const Features> bayesFeatures(const Model& model, const Dataset& data) {
    auto features = featuresOf(model, data.inputsOf(data.train));
    if (features->size() - 1 > maxBayesFeatures)
        throw InputError(Tr::tr("This model has %1 features, and the limit for a posterior is %2. Lower the degree, or "
                                "use fewer centres.")
                             .arg(features->size() - 1)
                             .arg(maxBayesFeatures));
    return features;
}

/// Offsets from the mean, in the coordinates in which the posterior is a unit ball.
Matrix drawnOffsets(Index size, int count, std::int64_t seed, double beta) {
    Matrix offsets(size, count);
    for (int draw = 0; draw < count; ++draw) {
        RandomStream random(seed, posteriorDrawsStream, draw);
        for (double& offset : offsets.col(draw))
            offset = random.normal() / std::sqrt(beta);
    }
    return offsets;
}

} // namespace

SeenRows::SeenRows(const Model& model, const Dataset& data, std::optional<int> seen, Monitor& monitor)
    : features(bayesFeatures(model, data)),
      rows(data.train.head(std::min<Index>(seen.value_or(maxRows), data.train.size()))),
      triangle(*features, rows.x, rows.y, monitor) {
    if (!(rounded(triangle.values).array().abs() < 1e120).all())
        throw InputError(Tr::tr("The features of these inputs are too large to compute with. Set model.scaling to "
                                "range, or lower model.degree."));
}

Posterior::Posterior(const Model& model, const Dataset& data, const BayesPlan& plan, Monitor& monitor)
    : seen(model, data, plan.seen, monitor), precisions(Evidence(seen.triangle, monitor).best(plan.alpha, plan.beta)),
      factor(seen.triangle, precisions.alpha / precisions.beta, precisions.alpha / precisions.beta, monitor),
      mean(factor.weights()) {}

Posterior::Curve Posterior::at(const MatrixView& x, Monitor& monitor) const {
    const Matrix whitened = factor.whitened(features(), x, monitor);
    return {whitened * factor.target(), ((1 + whitened.rowwise().squaredNorm().array()) / precisions.beta).sqrt()};
}

Matrix Posterior::drawnWeights(int count, std::int64_t seed) const {
    return (factor.inverse() * drawnOffsets(mean.size(), count, seed, precisions.beta)).colwise() + mean;
}

Matrix Posterior::drawnCurves(const MatrixView& x, int count, std::int64_t seed, Monitor& monitor) const {
    return factor.whitened(features(), x, monitor) *
           (drawnOffsets(mean.size(), count, seed, precisions.beta).colwise() + factor.target());
}

std::vector<double> evidenceAlong(const Sweep& sweep, const Dataset& data, const BayesPlan& plan, Monitor& monitor) {
    std::vector<double> logs;
    computeInParallel(0, sweep.size(), cellsOfFit(data.train.x), monitor, [&](Index step, Monitor& own) {
        const Evidence evidence(SeenRows(sweep.modelAt(step), data, plan.seen, own).triangle, own);
        return [&, logEvidence = evidence.best(plan.alpha, plan.beta).logEvidence] {
            logs.push_back(logEvidence);
            monitor.advance(static_cast<double>(logs.size()), static_cast<double>(sweep.size()));
        };
    });
    return logs;
}

} // namespace fitlab
