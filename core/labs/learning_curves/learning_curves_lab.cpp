#include "core/labs/learning_curves/learning_curves_lab.h"

#include "core/labs/report_json.h"
#include "core/scene/parameter_rows.h"
#include "core/support/json_lists.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

std::vector<Parameter> learningRows() {
    using namespace rows;
    return {
        {"learning.repeats", Tr::tr("Subsets at each size"), Tr::tr("How many random subsets are averaged."),
         Section::Advanced, number(own(&LearningOptions::repeats), {1, 1000}, logarithmic({1, 200})),
         [](const Scene& scene) { return !scene.data.splitsByTime(); }},
        {"learning.marker", Tr::tr("Show the fit at size"),
         Tr::tr("The training size whose fit is drawn. Automatic is all training rows."), Section::Lab,
         number(own(&LearningOptions::marker), {1, maxRows},
                Slider{[](const Scene& scene) { return Interval{1, 1.0 * trainingRowCount(scene)}; }, true})},
        {"learning.sizes", Tr::tr("Training sizes"),
         Tr::tr("How many sizes, even in the logarithm, up to all training rows."), Section::Advanced,
         number(own(&LearningOptions::sizes), {1, 1000}, linear({2, 40}))},
    };
}

/// This analysis has always had just three diagnoses, and has one wherever the model has been judged.
QJsonValue nearestOfThree(const Assessment& fit) {
    if (std::isnan(fit.testError))
        return {};
    switch (fit.diagnosis) {
    case Diagnosis::NoSignal: return "good";
    case Diagnosis::Both: return fit.missed > fit.excess() / 2 ? "underfitting" : "overfitting";
    case Diagnosis::Unknown: return !fit.cause && fit.testError > 2 * fit.trainError ? "overfitting" : "good";
    default: return diagnosisId(fit.diagnosis);
    }
}

} // namespace

LearningResult::LearningResult(const Scene& scene, Evaluation& run)
    : data(datasetOf(scene, run)), whole(errorsOf({scene.model}, data, run)),
      curve(run.made<LearningCurve>(scene.model, data, scene.own<LearningOptions>().sizes,
                                    scene.own<LearningOptions>().repeats)) {}

void LearningResult::refine(const Scene& scene, Evaluation& run) {
    fit = assessmentOf(scene.model, data, run);
    curve->grow(run);
}

Printout LearningResult::printout(const Scene& /*scene*/) const {
    return withNullErrorsExplained(
        {{{"sizes", jsonList(curve->sizes())},
          {"train_" + errorField(*data), jsonList(Vector(curve->trainErrors().rowwise().mean()))},
          {"test_" + errorField(*data), jsonList(Vector(curve->testErrors().rowwise().mean()))},
          {"diagnosis", nearestOfThree(*fit)}},
         {}},
        *data);
}

Lab learningCurvesLab() {
    return {{.id = "learning-curves",
             .title = Tr::tr("Learning curves"),
             .uses = sharingAllBut({Shared::Sweep, Shared::Probe}),
             .task = std::nullopt},
            learningPresentation(),
            Tr::tr("Overfitting"),
            learningRows(),

            {analysisOf<LearningResult>("learning-curve", Tr::tr("Errors against the training size, and a diagnosis"))},
            adviceOnFit,
            {"data.n", "classes.n", "learning.marker"}};
}

} // namespace fitlab
