#pragma once

#include "core/diagnosis/trials.h"
#include "core/resampling/cross_validation.h"

#include <deque>

namespace fitlab {

/// With fewer training rows, times or groups than these, nothing is validated.
inline constexpr Index minValidatedRows = 5;
inline constexpr Index minValidatedGroups = 3;

bool canValidate(const Dataset& data);

/// Tries models by cross-validation of the training rows, all on the same folds, and keeps each row's
/// loss. The test rows play no part. What has been tried is kept, so work that was interrupted goes on from there.
class ValidatedTrials : public Trials {
public:
    explicit ValidatedTrials(const Dataset& data);

    /// Its training rows are a random sample, where the table has many.
    const Dataset& data() const override { return m_data; }
    SweepMaker& sweeps() override { return m_sweeps; }
    std::vector<Trial> along(const Sweep& sweep, Monitor& monitor) override;
    bool canAfford(const Sweep& sweep) const override;
    const std::vector<Trial>& candidates(Monitor& monitor) override;

    /// Once they are known, they still train every model but are left out of its errors, which they would swamp.
    const std::vector<Index>& outliers(Monitor& monitor) override;
    Trial withoutOutliers(const Model& model, Monitor& monitor) override;

    double negligibleError() const override { return m_negligibleError; }
    /// By a paired t-test of the losses, or by a large ratio of the errors.
    bool isClearlyWorse(const Trial& trial, const Trial& other) const override;
    /// Of the mean difference between their losses, with the rows of a group or of a fold in time as one cluster.
    double standardError(const Trial& trial, const Trial& other) const;

private:
    struct Split {
        std::vector<Index> training;
        /// Places in m_scored.
        std::vector<Index> validating;
    };

    void drawSplits();
    std::vector<Trial> validate(const Sweep& sweep, bool trainsOnOutliers, Monitor& monitor) const;
    void leaveOutOfErrors(const std::vector<Index>& places);

    /// For each row of the sample, its place among all the training rows.
    std::vector<Index> m_sampled;
    Dataset m_data;
    SweepMaker m_sweeps{m_data};
    double m_sampledShare = 1;
    int m_repeats = 1;
    std::vector<Split> m_splits;
    /// The rows of the sample that are validated, and those that are outliers.
    std::vector<Index> m_scored;
    std::vector<Index> m_unscored;
    /// How many of the scored rows, groups or blocks of time are about independent.
    Index m_independentCount = 0;
    /// The places in m_scored whose losses go together: those of a group, or of a fold in time.
    RowUnits m_clusters{0};
    double m_negligibleError = 0;
    std::optional<std::vector<Trial>> m_candidates;
    std::optional<std::vector<Index>> m_outliers;
    /// The most recently used is first.
    std::deque<std::pair<Sweep, std::vector<Trial>>> m_kept;
};

} // namespace fitlab
