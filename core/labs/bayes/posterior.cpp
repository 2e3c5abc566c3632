#include "core/labs/bayes/posterior.h"

#include "core/models/basis.h"
#include "core/numerics/stats/distributions.h"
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

Sample rowsSeen(const Dataset& data, const BayesPlan& plan) {
    const Index count = std::min<Index>(plan.seen.value_or(maxRows), data.train.size());
    if (plan.order != ArrivalOrder::Random)
        return data.train.head(count);
    // The drawn curves take the replicates from 0.
    const std::vector<Index> order = RandomStream(data.seed, posteriorDrawsStream, -1).permutation(data.train.size());
    return data.train.subset(std::span(order).first(count));
}

/// Weakly informative, and scaled to the data so that its units do not matter: prior curves are as large as the
/// targets, and the noise has half their standard deviation. Fewer than three targets show no spread, only a size.
Hyperprior hyperpriorFor(const Features& features, const Sample& train) {
    const auto rows = static_cast<double>(train.size());
    const double size = train.y.squaredNorm() / rows > 1e-200 ? train.y.squaredNorm() / rows : 1;
    const double variance = rows < 3 ? 0 : varianceOf(train.y) * rows / (rows - 1);
    const double featureSize = features.design(train.thinned(200).x).rowwise().squaredNorm().mean();
    return {std::max(size / featureSize, 1e-250), variance > 1e-24 * size ? variance / 4 : size, 3};
}

/// Offsets from the mean, in whitened coordinates.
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

SeenRows::SeenRows(const Model& model, const Dataset& data, const BayesPlan& plan, Monitor& monitor)
    : features(bayesFeatures(model, data)), rows(rowsSeen(data, plan)), triangle(*features, rows.x, rows.y, monitor),
      hyperprior(hyperpriorFor(*features, data.train)) {
    if (!(rounded(triangle.values).array().abs() < 1e120).all())
        throw InputError(Tr::tr("The features of these inputs are too large to compute with. Set model.scaling to "
                                "range, or lower model.degree."));
}

Precisions SeenRows::precisions(const BayesPlan& plan, Monitor& monitor) const {
    return Evidence(triangle, monitor).estimate(plan.alpha, plan.beta, hyperprior);
}

Posterior::Posterior(const Model& model, const Dataset& data, const BayesPlan& plan, Monitor& monitor)
    : seen(model, data, plan, monitor), precisions(seen.precisions(plan, monitor)),
      factor(seen.triangle, precisions.alpha / precisions.beta, precisions.alpha / precisions.beta, monitor),
      mean(factor.weights()) {}

Posterior::Curve Posterior::at(const MatrixView& x, Monitor& monitor) const {
    const Matrix whitened = factor.whitened(features(), x, monitor);
    return {whitened * factor.target(), ((1 + whitened.rowwise().squaredNorm().array()) / precisions.beta).sqrt()};
}

double Posterior::criticalValue() const {
    return tCriticalValue(0.95, precisions.degreesOfFreedom);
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
        const Precisions precisions = SeenRows(sweep.modelAt(step), data, plan, own).precisions(plan, own);
        return [&, logEvidence = precisions.logEvidence] {
            logs.push_back(logEvidence);
            monitor.advance(static_cast<double>(logs.size()), static_cast<double>(sweep.size()));
        };
    });
    return logs;
}

} // namespace fitlab
