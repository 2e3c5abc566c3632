#pragma once

#include "core/data/dataset.h"
#include "core/resampling/sweep_range.h"
#include "core/support/monitor.h"

namespace fitlab {

enum class Splitting { HoldOut, KFold, LeaveOneOut };

struct FoldPlan {
    Splitting method = Splitting::KFold;
    int folds = 5;
    double holdOut = 0.3;

    bool operator==(const FoldPlan&) const = default;
};

/// Which training rows validate which fit.
struct Folds {
    /// Each row's fold. Hold-out has the single fold 0, and the rows that only train have −1.
    std::vector<int> ofRow;
    int count = 0;

    /// Given the rows' classes, every fold gets its share of each. Throws InputError when there are too few rows.
    static Folds draw(const FoldPlan& options, Index rows, std::int64_t seed, std::int64_t replicate = 0,
                      const Vector& classes = {});
    static Folds of(const FoldPlan& plan, const Dataset& data);

    std::vector<Index> validating(int fold) const;
    std::vector<Index> training(int fold) const;

    bool operator==(const Folds&) const = default;
};

struct ValidationCurve {
    /// Pooled over all validated rows.
    std::vector<double> error;
    /// The deviation of the folds' errors over √folds; for hold-out, of the rows' squared errors over √rows.
    std::vector<double> standardError;
    /// The step with the lowest error, and the least flexible one within a standard error of it.
    Index best = 0;
    Index withinOneError = 0;
};

/// Refits for every fold, so that scaling and centres come from that fold's own training rows.
ValidationCurve crossValidate(const Sweep& sweep, const Dataset& data, const Folds& folds, Monitor& monitor);

} // namespace fitlab
