#pragma once

#include "core/resampling/folds.h"
#include "core/resampling/sweep_range.h"
#include "core/support/monitor.h"

namespace fitlab {

struct ValidationCurve {
    /// Pooled over all validated rows.
    std::vector<double> error;
    /// The deviation of the folds' errors over √folds. For hold-out, the blocks of the validated rows stand for folds.
    std::vector<double> standardError;
    /// The step with the lowest error, and the least flexible one within a standard error of it.
    Index best = 0;
    Index withinOneError = 0;
};

/// Refits for every fold, so that scaling and centres come from that fold's own training rows.
ValidationCurve crossValidate(const Sweep& sweep, const Dataset& data, const Folds& folds, Monitor& monitor);

} // namespace fitlab
