#pragma once

#include "core/diagnosis/reference.h"
#include "core/diagnosis/trials.h"
#include "core/resampling/sweep_errors.h"

namespace fitlab {

/// Tries models on synthetic data, whose many test points are there to measure the truth by.
class TestedTrials : public Trials {
public:
    /// The cache, which the error curves share, must outlive the trials.
    TestedTrials(FitCache& fits, const Reference& reference);

    const Dataset& data() const override { return m_fits.data(); }
    SweepMaker& sweeps() override { return m_sweeps; }
    std::vector<Trial> along(const Sweep& sweep, Monitor& monitor) override;
    bool canAfford(const Sweep& sweep) const override;
    const std::vector<Trial>& candidates(Monitor& monitor) override;

    const std::vector<Index>& outliers(Monitor& /*monitor*/) override { return m_outliers; }
    Trial withoutOutliers(const Model& model, Monitor& monitor) override;

    double negligibleError() const override { return m_negligibleError; }
    /// By a tenth of its error.
    bool isClearlyWorse(const Trial& trial, const Trial& other) const override;

    /// The model on other training rows.
    Trial on(const Sample& rows, const Model& model, Monitor& monitor) const;

private:
    FitCache& m_fits;
    SweepMaker m_sweeps{m_fits.data()};
    double m_negligibleError;
    std::vector<Index> m_outliers;
    std::optional<std::vector<Trial>> m_candidates;
};

} // namespace fitlab
