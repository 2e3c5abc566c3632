#pragma once

// The choice of a model, repeated on new data sets.

#include "core/labs/shared_steps.h"
#include "core/resampling/cross_validation.h"

namespace fitlab {

/// The whole choice, made again on one more data set from the scene's process.
struct RepeatedChoice {
    Index step = 0;
    /// The winner's error on the rows that chose it, and on fresh ones.
    double claimedError = 0;
    double freshError = 0;
};

/// One way to choose along a sweep, and what it has chosen so far.
struct ChoiceExperiment {
    /// It chooses on a test set of `peeked` rows if that is set, and otherwise by validation.
    ChoiceExperiment(Sweep models, const Dataset& own, const FoldPlan& folds, std::optional<int> peeked)
        : sweep(std::move(models)), data(own), plan(folds), testSize(peeked) {}

    /// Replicate 0 is the scene's own synthetic data.
    RepeatedChoice choose(std::int64_t replicate, Monitor& monitor) const;

    Sweep sweep;
    const Dataset& data;
    FoldPlan plan;
    std::optional<int> testSize;
    std::vector<RepeatedChoice> choices;
};

class RepeatedChoices {
public:
    /// Carries on from earlier evaluations of the same experiment.
    RepeatedChoices(const Scene& scene, Sweep sweep, const SharedDataset& data, Evaluation& run);

    void grow();

    bool wanted() const { return m_wanted > 0; }
    std::span<const RepeatedChoice> choices() const;
    /// The medians, over the repeats, of the winner's error on the rows that chose it and on fresh ones.
    RepeatedChoice typical() const;

    /// How often each step was chosen.
    Figure histogramFigure(const PlotInfo& info) const;
    /// Each winner's fresh error against the error that it claimed.
    Figure optimismFigure(const PlotInfo& info, const Dataset& data) const;
    LabAction action() const;
    /// How often the scene's own model is chosen, and the typical winner's errors.
    std::vector<Reading> readings(const Dataset& data) const;

private:
    const Scene& m_scene;
    Sweep m_sweep;
    Evaluation& m_run;
    std::size_t m_wanted;
    std::shared_ptr<ChoiceExperiment> m_experiment;
};

} // namespace fitlab
