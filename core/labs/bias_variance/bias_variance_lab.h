#pragma once

#include "core/labs/shared_steps.h"
#include "core/resampling/ensemble.h"

namespace fitlab {

namespace measures {
inline constexpr Measure bias2{"bias2"};
inline constexpr Measure variance{"variance"};
} // namespace measures

struct BiasVarianceResult {
    BiasVarianceResult(const Scene& scene, Evaluation& run);
    void refine(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;

    SharedDataset data;
    std::shared_ptr<Ensemble> swept;
    std::optional<Decomposition> exact;
};

/// So many members give a first picture that hardly changes.
inline constexpr int quickEnsembleSize = 200;

Lab biasVarianceLab();
Presentation biasVariancePresentation();

} // namespace fitlab
