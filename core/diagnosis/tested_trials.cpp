#include "core/diagnosis/tested_trials.h"

#include "core/diagnosis/candidates.h"
#include "core/diagnosis/edited_points.h"
#include "core/support/input_error.h"

namespace fitlab {

namespace {

constexpr double affordableTestingWork = 3e9;

std::vector<Trial> testedAlong(const Sweep& sweep, FitCache& fits, Monitor& monitor) {
    std::vector<Trial> trials;
    try {
        const SweepErrors errors = fits.along(sweep, monitor);
        for (Index step = 0; step < sweep.size(); ++step)
            trials.push_back({sweep.modelAt(step), std::isnan(errors.test[step]) ? infinity : errors.test[step],
                              errors.train[step], errors.hugeWeights[step]});
    } catch (const InputError&) {
        return {};
    }
    return trials;
}

} // namespace

TestedTrials::TestedTrials(FitCache& fits, const Reference& reference)
    : m_fits(fits), m_negligibleError(fitlab::negligibleError(fits.data(), reference)),
      m_outliers(outliersOfTruth(fits.data())) {}

std::vector<Trial> TestedTrials::along(const Sweep& sweep, Monitor& monitor) {
    return testedAlong(sweep, m_fits, monitor);
}

bool TestedTrials::canAfford(const Sweep& sweep) const {
    return fittingWorkOf(sweep, data()) <= affordableTestingWork;
}

const std::vector<Trial>& TestedTrials::candidates(Monitor& monitor) {
    if (!m_candidates)
        m_candidates = tryCandidates(*this, monitor);
    return *m_candidates;
}

Trial TestedTrials::withoutOutliers(const Model& model, Monitor& monitor) {
    return on(data().train.without(m_outliers), model, monitor);
}

bool TestedTrials::isClearlyWorse(const Trial& trial, const Trial& other) const {
    return other.error < std::min(0.9 * trial.error, trial.error - m_negligibleError);
}

Trial TestedTrials::on(const Sample& rows, const Model& model, Monitor& monitor) const {
    Dataset other = data();
    other.train = rows;
    FitCache fits(other);
    const std::vector<Trial> tried = testedAlong({model}, fits, monitor);
    return tried.empty() ? Trial{model} : tried.front();
}

} // namespace fitlab
