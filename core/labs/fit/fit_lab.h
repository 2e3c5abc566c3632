#pragma once

#include "core/labs/shared_steps.h"

namespace fitlab {

namespace measures {
inline constexpr Measure bumpWidth{"bump_width"};
inline constexpr Measure searchError{"search_error"};
inline constexpr Measure confidenceWidth{"confidence_width"};
inline constexpr Measure pinnedTrainError{"pinned_train_error"};
inline constexpr Measure pinnedTestError{"pinned_test_error"};
} // namespace measures

struct FitView {
    bool residuals = false;
    bool squares = false;
    bool weightedFeatures = false;
    bool probe = false;
    bool losses = false;
    bool search = false;

    bool operator==(const FitView&) const = default;
};

struct FitLabResult {
    FitLabResult(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;

    SharedDataset data;
    std::shared_ptr<const FitResult> fit;
    /// Empty for several inputs.
    Sample curve;
};

Lab fitLab();
Presentation fitPresentation();

std::vector<PlotInfo> elephantPlots();
Report elephantReport(const Scene& scene);

} // namespace fitlab
