#pragma once

#include "core/labs/shared_steps.h"

namespace fitlab {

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
