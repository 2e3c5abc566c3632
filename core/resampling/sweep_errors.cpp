#include "core/resampling/sweep_errors.h"

#include "core/support/parallel.h"

namespace fitlab {

SweepErrors FitCache::along(const Sweep& sweep, Monitor& monitor) {
    std::vector<Sweep> parts{sweep};
    if (!m_data.learner->hasFastPath(sweep, m_data.inputCount())) {
        parts.clear();
        for (Index step = 0; step < sweep.size(); ++step)
            parts.push_back({sweep.modelAt(step)});
    }

    SweepErrors errors;
    for (const auto& entry : entriesOf(parts, monitor)) {
        std::ranges::copy(entry->errors.train, std::back_inserter(errors.train));
        std::ranges::copy(entry->errors.test, std::back_inserter(errors.test));
        std::ranges::copy(entry->errors.hugeWeights, std::back_inserter(errors.hugeWeights));
    }
    return errors;
}

SharedPredictor FitCache::predictorOf(const Model& model, Monitor& monitor) {
    return entriesOf({{model}}, monitor).front()->predictor;
}

std::vector<FitCache::SharedEntry> FitCache::entriesOf(const std::vector<Sweep>& sweeps, Monitor& monitor) {
    constexpr std::size_t maxKept = 256;
    std::vector<SharedEntry> entries(sweeps.size());
    const auto take = [&](std::size_t place, SharedEntry entry) {
        std::erase(m_kept, entry);
        if (m_kept.size() == maxKept)
            m_kept.erase(m_kept.begin());
        m_kept.push_back(entries[place] = std::move(entry));
    };
    std::vector<std::size_t> missing;
    for (std::size_t place = 0; place < sweeps.size(); ++place) {
        const auto found = std::ranges::find(m_kept, sweeps[place], &Entry::sweep);
        found == m_kept.end() ? missing.push_back(place) : take(place, *found);
    }
    computeInParallel(0, std::ssize(missing), cellsOfFit(m_data.train.x), monitor, [&](Index index, Monitor& own) {
        const Sweep& sweep = sweeps[missing[index]];
        const SharedPredictor predictor = m_data.learn(sweep, m_data.train, own);
        SweepErrors errors{
            toList(predictor->meanLosses(m_data.train, own)), toList(predictor->meanLosses(m_data.test, own)), {}};
        for (Index step = 0; step < sweep.size(); ++step)
            errors.hugeWeights.push_back(predictor->hasHugeWeights(step));
        return
            [&, index, entry = std::make_shared<const Entry>(Entry{sweep, errors, sweep.over ? nullptr : predictor})] {
                take(missing[index], entry);
            };
    });
    return entries;
}

std::optional<Index> simplestWithin(const Sweep& sweep, const std::vector<double>& errors, double bound) {
    std::optional<Index> simplest;
    for (Index step = 0; step < sweep.size(); ++step) {
        if (errors[step] <= bound && (!simplest || (sweep.values[step] < sweep.values[*simplest]) ==
                                                       (!sweep.over || sweep.over->largerIsMoreFlexible)))
            simplest = step;
    }
    return simplest;
}

std::optional<Index> bestStep(const Sweep& sweep, const std::vector<double>& errors, double roundingLevel) {
    const Interval finite = Interval::around(errors);
    if (finite.empty())
        return std::nullopt;
    return simplestWithin(sweep, errors, finite.low * (1 + 1e-12) + roundingLevel);
}

double roundingLevelOf(const Sample& sample) {
    return 1e-26 * sample.y.squaredNorm() / static_cast<double>(sample.size());
}

} // namespace fitlab
