#pragma once

#include "core/labs/irrelevant_features/nested_models.h"
#include "core/labs/shared_steps.h"

namespace fitlab {

struct NestedResult {
    NestedResult(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;

    Shrinkage shrinkage;
    std::shared_ptr<const Sample> sample;
    std::shared_ptr<const NestedModels> models;
};

Lab irrelevantFeaturesLab();
Presentation nestedPresentation();

} // namespace fitlab
