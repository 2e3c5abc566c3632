#include "core/labs/regularization/regularization_lab.h"

#include "core/plots/fit_notes.h"
#include "core/scene/parameter_rows.h"
#include "core/support/json_lists.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

std::vector<Parameter> regularizationRows() {
    using namespace rows;
    const Condition withContours = is(own(&RegularizationOptions::contours), true);
    return {
        {"regularization.compare", Tr::tr("Ridge and lasso side by side"),
         Tr::tr("Both penalties on the same data, at the same λ."), Section::Lab,
         flag(own(&RegularizationOptions::compare))},
        {"regularization.contours", Tr::tr("Loss contours of two weights"),
         Tr::tr("The error as two weights vary, and the shape that the penalty allows them."), Section::Lab,
         flag(own(&RegularizationOptions::contours))},
        {"regularization.first_weight", Tr::tr("Weight on the x axis"),
         Tr::tr("The weight along the contours’ x axis."), Section::Advanced,
         number(own(&RegularizationOptions::firstWeight), {1, maxFeatures}), withContours},
        {"regularization.second_weight", Tr::tr("Weight on the y axis"),
         Tr::tr("The weight along the contours’ y axis."), Section::Advanced,
         number(own(&RegularizationOptions::secondWeight), {1, maxFeatures}), withContours},
    };
}

/// The corners of a path of weights need a finer sweep than an error curve does.
constexpr int pathStepsPerDecade = 10;

} // namespace

PathResult::PathResult(const Scene& scene, Evaluation& run)
    : data(datasetOf(scene, run)), sweep(sweepOf(scene, data, run, pathStepsPerDecade)) {}

void PathResult::refine(const Scene& /*scene*/, Evaluation& run) {
    path = run.cached<analysePath, 2>(sweep, data);
}

Printout PathResult::printout(const Scene& scene) const {
    Printout printout = sweepPrintout(scene, sweep);
    QJsonObject& fields = printout.fields;
    fields["weights"] = jsonRows(path->weights.transpose());
    fields["train_mse"] = jsonList(path->trainError);
    fields["test_mse"] = jsonList(path->testError);
    fields["penalty"] = jsonList(path->penalty);
    fields["degrees_of_freedom"] = jsonList(path->degreesOfFreedom);
    fields["non_zero"] = jsonList(path->nonZero);
    fields["converged"] = path->converged;
    printout.warnings << solverWarnings(sweep.model, {.converged = path->converged, .exhaustive = path->exhaustive});
    return withNullErrorsExplained(printout, *data);
}

Lab regularizationLab() {
    return {{.id = "regularization",
             .title = Tr::tr("Regularization"),
             .uses = sharingAllBut({Shared::Probe}),
             .sweptHyperparameter = "lambda"},
            regularizationPresentation(),
            Tr::tr("Cures"),
            regularizationRows(),

            {analysisOf<PathResult>("path", Tr::tr("The weights along a sweep of λ"))},
            adviceOnFit,
            {"model.lambda"}};
}

} // namespace fitlab
