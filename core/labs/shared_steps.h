#pragma once

// Results that several labs need, kept from one evaluation to the next.

#include "core/resampling/fit.h"
#include "core/data/class_data.h"
#include "core/resampling/sweep_errors.h"
#include "core/labs/evaluation.h"
#include "core/scene/rules.h"

namespace fitlab {

/// As a key, the pointer stands for the data: it stays the same while the data does.
using SharedDataset = std::shared_ptr<const Dataset>;

inline SharedDataset datasetOf(const Scene& scene, Evaluation& run) {
    const std::tuple task(classifies(scene), scene.lab == LabId::Descent, scene.classifier.kind,
                          scene.classifier.measure);
    return run.remember(std::tuple(scene.data, scene.seed, scene.classes, task), [&] { return datasetFor(scene); });
}

inline std::shared_ptr<const FitResult> fitOf(const Model& model, const SharedDataset& data, Evaluation& run) {
    return run.remember(std::pair(model, data), [&] { return analyseFit(model, *data, run); });
}

inline std::shared_ptr<const SweepErrors> errorsOf(const Sweep& sweep, const SharedDataset& data, Evaluation& run) {
    return run.remember(std::pair(sweep, data), [&] { return sweepErrors(sweep, *data, run); });
}

} // namespace fitlab
