#pragma once

// Steps that several labs take.

#include "core/data/dataset.h"
#include "core/diagnosis/diagnosis.h"
#include "core/labs/evaluation.h"
#include "core/labs/lab.h"
#include "core/models/basis.h"
#include "core/resampling/fit.h"
#include "core/resampling/sweep_errors.h"
#include "core/resampling/sweep_maker.h"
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

struct LabData {
    LabData(const Scene& scene, Evaluation& run) : data(labOf(scene).dataset(scene, run)) {}

    SharedDataset data;
};

/// What a page starts from. Without a Result it has only its lab's data.
template <class Plots, class Result = LabData>
struct LabPage {
    LabPage(const Scene& scene, Evaluation& run) : m_scene(scene), m_run(run), m_result(scene, run) {}

    const Plots m_plots;
    const Scene& m_scene;
    Evaluation& m_run;
    Result m_result;
};

template <class Page>
Report presenting(const Scene& scene, Evaluation& run) {
    return Page(scene, run).evaluate();
}

inline std::shared_ptr<const FitResult> fitOf(const Model& model, const SharedDataset& data, Evaluation& run) {
    return run.cached<analyseFit, maxPins + 2>(model, data);
}

/// The fit of a pinned model, or null if it does not suit the data.
inline std::shared_ptr<const FitResult> pinnedFitOf(const Model& pin, const SharedDataset& data, Evaluation& run) {
    try {
        requireSuited(pin, *data);
        return fitOf(pin, data, run);
    } catch (const InputError&) {
        return nullptr;
    }
}

inline Sweep sweepOf(const Scene& scene, const SharedDataset& data, Evaluation& run, int perDecade = 0) {
    return sweepOf(scene, *run.made<SweepMaker>(data), run, perDecade);
}

inline SweepErrors errorsOf(const Sweep& sweep, const SharedDataset& data, Evaluation& run) {
    return run.made<FitCache>(data)->along(sweep, run);
}

std::shared_ptr<const Assessment> assessmentOf(const Model& model, const SharedDataset& data, Evaluation& run);

/// The one diagnosis of the scene's model, in words. Each lab adds a sentence about its own plots.
Verdict verdictOnFit(const Scene& scene, const SharedDataset& data, Evaluation& run);

/// The button at this place among the advice, which took an error from `before` to `after` when it was tried.
LabAction triedAdvice(std::size_t place, const QString& label, const Edit& edit, const QString& before,
                      const QString& after, const QString& errorName = Tr::tr("the test MSE"));

/// For Lab::advise: the remedies that go with verdictOnFit.
std::vector<LabAction> adviceOnFit(const Scene& scene, const Verdict& verdict, Evaluation& run);

} // namespace fitlab
