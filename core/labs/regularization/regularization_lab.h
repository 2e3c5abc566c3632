#pragma once

#include "core/labs/regularization/weight_path.h"
#include "core/labs/shared_steps.h"

namespace fitlab {

namespace measures {
inline constexpr Measure freedom{"freedom"};
inline constexpr Measure ridgeNonZero{"ridge_non_zero"};
} // namespace measures

struct RegularizationOptions {
    bool compare = false;
    bool contours = false;
    int firstWeight = 1;
    int secondWeight = 2;

    bool operator==(const RegularizationOptions&) const = default;
};

struct PathResult {
    PathResult(const Scene& scene, Evaluation& run);
    void refine(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;

    SharedDataset data;
    Sweep sweep;
    std::shared_ptr<const WeightPath> path;
};

Lab regularizationLab();
Presentation regularizationPresentation();

} // namespace fitlab
