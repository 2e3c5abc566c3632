#pragma once

// AIC and BIC along the sweep, beside the validation error.

#include "core/figure/plot_info.h"
#include "core/labs/printout.h"
#include "core/resampling/fit_statistics.h"

namespace fitlab {

struct CriteriaOptions {
    bool shown = false;
    bool operator==(const CriteriaOptions&) const = default;
};

PlotInfo criteriaPlotInfo();

/// The two curves, and the step that each picks.
class CriteriaCurves {
public:
    CriteriaCurves(Sweep sweep, const Dataset& data, Monitor& monitor);

    Figure figure(const Model& present) const;
    /// A sentence that compares their picks with the step that validation picks.
    QString comparisonWith(Index validated) const;
    /// Adds the fields `aic` and `bic`.
    void print(Printout& printout) const;

private:
    Sweep m_sweep;
    Index m_rows;
    bool m_rowsAreIndependent;
    std::vector<InformationCriteria> m_criteria;
    Values m_aic;
    Values m_bic;
    /// Both are set if any value is defined.
    std::optional<Index> m_aicPick;
    std::optional<Index> m_bicPick;
    /// Of the first value that is not.
    std::optional<WhyUndefined> m_whyUndefined;
};

} // namespace fitlab
