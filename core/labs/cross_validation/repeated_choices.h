#pragma once

// The choice of a model, repeated on new data sets.

#include "core/resampling/cross_validation.h"
#include "core/labs/lab.h"
#include "core/labs/shared_steps.h"

namespace fitlab {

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
    Figure flatteryFigure(const PlotInfo& info, const Dataset& data) const;
    LabAction action() const;
    /// How often the scene's own model is chosen, and the typical winner's errors.
    std::vector<Reading> readings(const Dataset& data) const;

private:
    const Scene& m_scene;
    Sweep m_sweep;
    Evaluation& m_run;
    std::size_t m_wanted;
    std::shared_ptr<std::vector<RepeatedChoice>> m_choices;
};

} // namespace fitlab
