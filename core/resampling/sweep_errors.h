#pragma once

#include "core/data/dataset.h"
#include "core/models/fits.h"
#include "core/resampling/sweep_range.h"

namespace fitlab {

/// Training and test error along a sweep.
struct SweepErrors {
    std::vector<double> train;
    std::vector<double> test;
    /// See Predictor::hasHugeWeights.
    std::vector<bool> hugeWeights;
};

/// The errors of the models that have lately been tried on one data set. So a sweep that is widened or interrupted
/// keeps what it has, and a marker that is dragged along it finds its model trained.
class FitCache {
public:
    /// The data must outlive the cache.
    explicit FitCache(const Dataset& data) : m_data(data) {}

    const Dataset& data() const { return m_data; }
    SweepErrors along(const Sweep& sweep, Monitor& monitor);
    SharedPredictor predictorOf(const Model& model, Monitor& monitor);

private:
    /// A sweep that is learned at once, or one model with its predictor.
    struct Entry {
        Sweep sweep;
        SweepErrors errors;
        SharedPredictor predictor;
    };
    using SharedEntry = std::shared_ptr<const Entry>;

    std::vector<SharedEntry> entriesOf(const std::vector<Sweep>& sweeps, Monitor& monitor);

    const Dataset& m_data;
    /// The most recently used is last.
    std::vector<SharedEntry> m_kept;
};

/// The step with the lowest error. Errors equal to within rounding count as a tie, which the least flexible model
/// wins. Nothing when no error is finite.
std::optional<Index> bestStep(const Sweep& sweep, const std::vector<double>& errors, double roundingLevel = 0);

/// The least flexible step whose error is at most `bound`.
std::optional<Index> simplestWithin(const Sweep& sweep, const std::vector<double>& errors, double bound);

/// Mean squared errors below this are 0 for all that double precision can tell.
double roundingLevelOf(const Sample& sample);

} // namespace fitlab
