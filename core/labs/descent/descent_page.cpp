#include "core/labs/descent/descent_lab.h"
#include "core/labs/descent/descent_plots.h"
#include "core/plots/wording.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

struct DescentPlots {
    PlotInfo path{
        "descent-path", Tr::tr("The path"),
        Tr::tr("Lines of equal loss over two weights, and the steps w ← w − η · gradient. A full step crosses "
               "the lines at right angles; a step on a few rows only does so on average.\n\nTry clicking to "
               "start somewhere else.")};
    PlotInfo model{
        "descent-model", Tr::tr("The model"),
        Tr::tr(
            "The model at this step, and the optimum that it is heading for. Rings mark the rows that the "
            "last step used, and its gradient is worked out below.\n\nTry one row a step, and check a step by hand.")};
    PlotInfo loss{
        "descent-loss", Tr::tr("Loss"),
        Tr::tr("Training is the mean loss plus λ/N times the penalty; test is the mean loss on new rows.\n\nTry "
               "examples seen in a race: that is what the steps cost.")};
    PlotInfo gaps{
        "descent-gaps", Tr::tr("What is left"),
        Tr::tr(
            "Search bias is the loss above the optimum, which more steps can remove. Representation bias is "
            "the least squared distance between the truth and any model of this basis, which they cannot. "
            "Where the truth is not known, the second bar is the whole loss at the optimum.\n\nTry a higher degree.")};
    PlotInfo cost{
        "descent-cost", Tr::tr("Cost"),
        Tr::tr("Rough counts of operations for d weights: N·d for each pass of descent so far, against N·d² + d³ "
               "for the formula. Logistic loss has no formula; Newton’s method needs several such solves.\n\n"
               "Try many weights and few steps.")};
};

Verdict divergenceVerdict(const DescentMoment& moment) {
    const bool exact = moment.run().method == DescentMethod::Full && !moment.history.objective.isLogistic();
    const QString text =
        exact ? Tr::tr("With η = %1 each step overshoots by more than the last. The largest stable η is %2.")
              : Tr::tr("With η = %1 the steps overshoot and grow. No step can overshoot with η below %2.");
    return {Role::Test, Tr::tr("Diverging"),
            text.arg(numberText(moment.scene.own<DescentPlan>().rate), numberText(moment.run().stableRate))};
}

Verdict descentVerdict(const DescentMoment& moment) {
    if (moment.run().diverged)
        return divergenceVerdict(moment);
    const DescentTrace& trace = moment.history.own();
    const DescentOptimum& optimum = moment.history.optimum;
    const auto lowest = std::ranges::min_element(trace.testLoss);
    const Index bestStop = trace.steps[lowest - trace.testLoss.begin()];
    if (trace.run.method == DescentMethod::Full && bestStop < moment.step &&
        moment.history.objective.testLossAt(moment.weights()) > 1.15 * *lowest &&
        moment.loss() < trace.loss[lowest - trace.testLoss.begin()])
        return {Role::Test, Tr::tr("Past the best stop"),
                Tr::tr("Training loss still falls, but test loss was lowest near step %1, at %2.")
                    .arg(bestStop)
                    .arg(numberText(*lowest))};
    if (!optimum.finite)
        return {Role::Test, Tr::tr("No finite optimum"),
                Tr::tr("The classes can be separated, so descent never arrives: the weights grow for ever.")};
    const QString basis =
        optimum.representationBias > 0
            ? Tr::tr("No number of steps removes the basis’s own %1.").arg(numberText(optimum.representationBias))
            : Tr::tr("Steps are sure to be stable with η below %1.").arg(numberText(trace.run.stableRate));
    if (moment.searchBias() <= 0.01 * optimum.value + 1e-9 * trace.loss.front())
        return {Role::Truth, Tr::tr("Arrived"), Tr::tr("The loss is within 1% of the optimum’s. %1").arg(basis)};
    if (moment.scene.own<DescentPlan>().rate > trace.run.stableRate && moment.loss() > trace.loss.front())
        return {Role::Test, Tr::tr("Overshooting"),
                Tr::tr("The loss is above where it began. No step can overshoot with η below %1.")
                    .arg(numberText(trace.run.stableRate))};
    return {Role::Model, moment.step == 0 ? Tr::tr("At the start") : Tr::tr("Short of the optimum"),
            Tr::tr("The loss is %1 above the lowest. %2").arg(numberText(moment.searchBias()), basis)};
}

std::vector<LabAction> steppingActions(const DescentMoment& moment) {
    const auto stepBy = [last = static_cast<int>(moment.run().lastStep())](int change) {
        return Edit([=](Scene& scene) {
            scene.own<DescentView>().step =
                std::clamp(std::min(scene.own<DescentView>().step.value_or(last), last) + change, 0, last);
        });
    };
    return {{"rewind", Tr::tr("Start"), moment.step > 0 ? stepBy(-maxDescentSteps) : Edit()},
            {"step-back", Tr::tr("Back"), moment.step > 0 ? stepBy(-1) : Edit()},
            {"step", Tr::tr("Step"), moment.step < moment.run().lastStep() ? stepBy(1) : Edit()}};
}

} // namespace

Report presentDescent(const Scene& scene, Evaluation& run) {
    const auto [data, history] = DescentResult(scene, run);
    const auto& view = scene.own<DescentView>();
    std::shared_ptr<const LossLandscape> landscape;
    if (view.firstWeight != view.secondWeight &&
        std::max(view.firstWeight, view.secondWeight) < history->objective.design().cols())
        landscape = run.made<LossLandscape>(history, data, view.firstWeight, view.secondWeight);

    const DescentMoment moment{scene, *data, *history,
                               std::min<Index>(view.step.value_or(maxDescentSteps), history->own().run.lastStep())};
    const DescentPlots plots;
    const double testLoss = history->objective.testLossAt(moment.weights());
    return {
        descentVerdict(moment),
        {{Tr::tr("Training loss"), errorText(moment.loss(), *data), Role::Training, Measure::TrainError, moment.loss()},
         {Tr::tr("Test loss"), errorText(testLoss, *data), Role::Test, Measure::TestError, testLoss},
         {Tr::tr("Lowest possible"), errorText(history->optimum.value, *data), Role::Noise, Measure::LowestLoss,
          history->optimum.value}},
        arranged({{0.6,
                   {{descentPathFigure(plots.path, moment, landscape.get()), 1},
                    {descentModelFigure(plots.model, moment), 1}}},
                  {0.4,
                   {{descentLossFigure(plots.loss, moment), 2.15},
                    {descentGapsFigure(plots.gaps, moment), 1},
                    {descentCostFigure(plots.cost, moment), 1}}}}),
        descentUpdate(moment),
        {},
        steppingActions(moment),
        {plainReading(Measure::StableRate, moment.run().stableRate)}};
}

std::vector<PlotInfo> descentPlots() {
    const DescentPlots plots;
    return {plots.path, plots.model, plots.loss, plots.gaps, plots.cost};
}

} // namespace fitlab
