#include "core/analysis/sweep_scorer.h"

#include "core/support/parallel.h"

namespace fitlab {

SweepScorer::SweepScorer(const Sweep& sweep, const Sample& train, std::span<const Interval> ranges, Monitor& monitor) {
    if (!sweep.classes) {
        m_fits.emplace(sweep, TrainingInputs{train.x, ranges}, train.y, monitor);
        return;
    }
    m_measure = sweep.classes->measure;
    computeInParallel(0, sweep.size(), cellsOfFit(train.x), monitor, [&](Index step, Monitor& own) {
        return [this, classifier = Classifier(sweep.modelAt(step), *sweep.classes, {train.x, ranges}, train.y, own)] {
            m_classifiers.push_back(classifier);
        };
    });
}

Matrix SweepScorer::losses(const Sample& sample, Monitor& monitor) const {
    if (m_fits)
        return (m_fits->predict(sample.x, monitor).colwise() - sample.y).array().square();
    Matrix result(sample.size(), m_classifiers.size());
    for (Index step = 0; step < result.cols(); ++step)
        result.col(step) = m_classifiers[step].losses(sample, m_measure, monitor);
    return result;
}

Vector SweepScorer::meanLosses(const Sample& sample, Monitor& monitor) const {
    if (m_fits)
        return m_fits->meanSquaredErrors(sample, monitor);
    return losses(sample, monitor).colwise().sum() / static_cast<double>(sample.size());
}

SweepErrors sweepErrors(const Sweep& sweep, const Dataset& data, Monitor& monitor) {
    const SweepScorer scorer(sweep, data.train, data.ranges, monitor);
    return {toList(scorer.meanLosses(data.train, monitor)), toList(scorer.meanLosses(data.test, monitor))};
}

} // namespace fitlab
