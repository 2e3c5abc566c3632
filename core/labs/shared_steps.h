#pragma once

// Steps that several labs take.

#include "core/data/class_data.h"
#include "core/labs/evaluation.h"
#include "core/labs/lab.h"
#include "core/resampling/fit.h"
#include "core/resampling/sweep_errors.h"
#include "core/scene/edits.h"
#include "core/scene/rules.h"

namespace fitlab {

/// The analysis that prints a lab's Result, which is the very one that its page presents. A Result is made from the
/// scene, leaves any slow part to `refine`, and has a `printout`.
template <class Result>
Analysis analysisOf(const QString& id, const QString& title) {
    return {id, title, [](const Scene& scene, Evaluation& run) -> std::function<Printout()> {
                Result result(scene, run);
                if constexpr (requires { result.refine(scene, run); })
                    result.refine(scene, run);
                return [scene, result] { return result.printout(scene); };
            }};
}

inline std::shared_ptr<const FitResult> fitOf(const Model& model, const SharedDataset& data, Evaluation& run) {
    return run.cached<analyseFit, maxPins + 2>(model, data);
}

inline SweepErrors errorsOf(const Sweep& sweep, const SharedDataset& data, Evaluation& run) {
    return run.made<Scoreboard>(data)->along(sweep, run);
}

} // namespace fitlab
