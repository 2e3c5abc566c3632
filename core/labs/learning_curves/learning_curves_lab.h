#pragma once

#include "core/labs/shared_steps.h"
#include "core/resampling/learning_curve.h"

namespace fitlab {

namespace measures {
inline constexpr Measure firstTrainError{"first_train_error"};
} // namespace measures

struct LearningOptions {
    int sizes = 14;
    int repeats = 30;
    /// The training size whose fit is shown; all rows when unset.
    std::optional<int> marker;

    bool operator==(const LearningOptions&) const = default;
};

struct LearningResult {
    LearningResult(const Scene& scene, Evaluation& run);
    void refine(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;

    SharedDataset data;
    /// The errors with all the rows.
    SweepErrors whole;
    std::shared_ptr<LearningCurve> curve;
    std::shared_ptr<const Assessment> fit;
};

Lab learningCurvesLab();
Presentation learningPresentation();

} // namespace fitlab
