#include "core/labs/descent/descent_lab.h"

#include "core/plots/plot_parts.h"
#include "core/scene/parameter_rows.h"
#include "core/support/json_lists.h"

namespace fitlab {

namespace {

std::vector<Parameter> descentRows() {
    using namespace rows;
    const auto stepSpan = [](const Scene& scene) { return Interval{0, 1.0 * scene.own<DescentPlan>().steps}; };
    const auto inBatches = [](const Scene& scene) {
        return scene.own<DescentView>().race || scene.own<DescentPlan>().method == DescentMethod::Batched;
    };
    return {
        {"descent.rate", Tr::tr("Step size η"),
         Tr::tr("The learning rate: each step moves the weights by η times the gradient."), Section::Lab,
         number(own(&DescentPlan::rate), {1e-100, 1e6}, logarithmic({1e-4, 10}))},
        {"descent.step", Tr::tr("At step"), Tr::tr("The step that is shown. Automatic is the last."), Section::Lab,
         number(own(&DescentView::step), {0, maxDescentSteps}, Slider{stepSpan, true, 130})},
        {"descent.method", Tr::tr("Each step uses"),
         Tr::tr("All rows, the next row, the next batch of rows, or one row drawn at random."), Section::Lab,
         choice(own(&DescentPlan::method), {{"full", Tr::tr("All rows")},
                                            {"incremental", Tr::tr("The next row")},
                                            {"batched", Tr::tr("A batch")},
                                            {"stochastic", Tr::tr("A random row")}})},
        {"descent.race", Tr::tr("Race all four"), Tr::tr("Runs every method from the same start, at the same η."),
         Section::Show, flag(own(&DescentView::race))},
        {"descent.show_table", Tr::tr("Table of the steps"),
         Tr::tr("The weights, the gradient and the loss at each step so far, to check by hand."), Section::Show,
         flag(own(&DescentView::table))},
        {"descent.steps", Tr::tr("Steps"), Tr::tr("How many updates a run makes."), Section::Lab,
         number(own(&DescentPlan::steps), {0, maxDescentSteps}, logarithmic({1, 10'000}))},
        {"descent.batch", Tr::tr("Batch size"), Tr::tr("Rows in a batch. The last batch of a pass may be short."),
         Section::Lab, number(own(&DescentPlan::batch), {1, maxRows}, logarithmic({1, 100})), inBatches},
        {"descent.axis", Tr::tr("Plot the loss against"),
         Tr::tr("Updates made, or rows looked at, which is what they cost."), Section::Show,
         choice(own(&DescentView::axis), {{"steps", Tr::tr("Steps")}, {"examples", Tr::tr("Examples seen")}}, 2)},
        {"descent.first_weight", Tr::tr("Weight on the x axis"),
         Tr::tr("The weight along the contours’ x axis; 0 is the intercept."), Section::Advanced,
         number(own(&DescentView::firstWeight), {0, maxFeatures})},
        {"descent.second_weight", Tr::tr("Weight on the y axis"), Tr::tr("The weight along the contours’ y axis."),
         Section::Advanced, number(own(&DescentView::secondWeight), {0, maxFeatures})},
        {"descent.start", Tr::tr("Start at"), Tr::tr("The first weights, intercept first; the rest are 0."),
         Section::Advanced, numberList(own(&DescentPlan::start))},
    };
}

} // namespace

DescentResult::DescentResult(const Scene& scene, Evaluation& run)
    : data(datasetOf(scene, run)),
      history(run.made<DescentHistory>(scene.model, data, scene.own<DescentPlan>(), scene.own<DescentView>().race)) {}

Printout DescentResult::printout(const Scene& /*scene*/) const {
    const DescentRun& run = history->own().run;
    const DescentOptimum& optimum = history->optimum;
    const Values loss =
        valuesFor(run.weights.colwise(), [this](const Vector& weights) { return history->objective.valueAt(weights); });
    Printout printout{{{"weights", jsonRows(run.weights.transpose())},
                       {"loss", jsonList(loss)},
                       {"examples", jsonList(run.examples)},
                       {"diverged", run.diverged},
                       {"stable_rate", run.stableRate},
                       {"optimum", optimum.finite ? QJsonValue(jsonList(optimum.weights)) : QJsonValue()},
                       {"optimum_loss", optimum.value}},
                      {}};
    if (run.diverged)
        printout.warnings
            << Tr::tr("Descent diverged. It is stable with descent.rate up to %1.").arg(numberText(run.safeRate()));
    warnOfNulls(printout, {{"optimum", Tr::tr("The classes can be separated, so no finite optimum exists.")}});
    return printout;
}

Lab descentLab() {
    return {{.id = "descent",
             .title = Tr::tr("Gradient descent"),
             .uses = sharingAllBut({Shared::Sweep, Shared::Loss, Shared::TestPoints, Shared::Probe}),
             .task = std::nullopt,
             .descends = true},
            descentPresentation(),
            Tr::tr("Learning"),
            descentRows(),

            {analysisOf<DescentResult>("descent", Tr::tr("The weights and loss at each step of gradient descent"))},
            adviseOnDescent,
            {"descent.rate"}};
}

} // namespace fitlab
