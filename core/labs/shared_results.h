#pragma once

// Results that several labs need, kept from one evaluation to the next.

#include "core/analysis/fit.h"
#include "core/analysis/sweep_fits.h"
#include "core/labs/evaluation.h"

namespace fitlab {

/// As a key, the pointer stands for the data: it stays the same while the data does.
using SharedDataset = std::shared_ptr<const Dataset>;

inline SharedDataset datasetOf(const Scene& scene, Evaluation& run) {
    return run.remember(std::pair(scene.data, scene.seed), [&] { return makeDataset(scene.data, scene.seed); });
}

inline std::shared_ptr<const FitResult> fitOf(const Model& model, const SharedDataset& data, Evaluation& run) {
    return run.remember(std::pair(model, data), [&] { return analyseFit(model, *data, run); });
}

inline std::shared_ptr<const SweepErrors> errorsOf(const Sweep& sweep, const SharedDataset& data, Evaluation& run) {
    return run.remember(std::pair(sweep, data), [&] { return sweepErrors(sweep, *data, run); });
}

} // namespace fitlab
