#pragma once

#include "core/labs/cross_validation/criteria_plot.h"
#include "core/labs/shared_steps.h"
#include "core/resampling/cross_validation.h"

namespace fitlab {

namespace measures {
inline constexpr Measure shareChosen{"share_chosen"};
inline constexpr Measure claimedError{"claimed_error"};
inline constexpr Measure freshError{"fresh_error"};
inline constexpr Measure validationError{"validation_error"};
inline constexpr Measure bestValidationError{"best_validation_error", true};
inline constexpr Measure standardError{"standard_error"};
inline constexpr Measure bestWithinOneError{"best_1se", true};
inline constexpr Measure looks{"looks"};
} // namespace measures

inline constexpr int maxValidationRepeats = 1000;

struct ValidationOptions {
    FoldPlan plan;
    /// The fold shown large, from 1; 0 shows them all.
    int shownFold = 0;
    bool testRevealed = false;
    int peeks = 0;
    /// Data sets on which the whole choice is repeated.
    int repeats = 0;
    /// The mistake of choosing by the error on a small test set.
    bool chooseOnTest = false;
    int testSize = 10;

    bool operator==(const ValidationOptions&) const = default;
};

struct ValidationResult {
    ValidationResult(const Scene& scene, Evaluation& run);
    void refine(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;

    SharedDataset data;
    Sweep sweep;
    Folds folds;
    std::shared_ptr<const ValidationCurve> curve;
};

/// What `fitlab compute` prints: with AIC and BIC, which the page computes only on request.
struct ValidationAnalysis : ValidationResult {
    using ValidationResult::ValidationResult;
    void refine(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;

    /// Null for classes.
    std::shared_ptr<const CriteriaCurves> criteria;
};

/// How many fits one round of validation makes.
int foldCount(const Scene& scene);

Lab crossValidationLab();
Presentation validationPresentation();

} // namespace fitlab
