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
        Tr::tr(
            "Lines of equal loss over two weights, and the steps w ← w − η · gradient. A full step crosses the lines "
            "at right angles; a step on a few rows only does so on average.\n\nTry clicking to start somewhere else.")};
    PlotInfo model{
        "descent-model", Tr::tr("The model"),
        Tr::tr("The model at this step, and the optimum that it is heading for. Rings mark the rows that the last step "
               "used, and its gradient is worked out below.\n\nTry one row a step, and check a step by hand.")};
    PlotInfo loss{"descent-loss", Tr::tr("Loss"),
                  Tr::tr("Training is the mean loss plus λ/N times the penalty; test is the mean loss on new "
                         "rows.\n\nTry examples seen in a race: that is what the steps cost.")};
    PlotInfo gaps{"descent-gaps", Tr::tr("Where the error comes from"),
                  Tr::tr("The error from stopping early, or search bias, is the loss above the optimum. More steps can "
                         "remove it. The error that this basis cannot remove, or representation bias, is the least "
                         "mean squared distance between the truth and any of its models. Where the truth is not known, "
                         "the second bar is the whole loss at the optimum.\n\nTry a higher degree.")};
    PlotInfo cost{"descent-cost", Tr::tr("Cost"),
                  Tr::tr("Rough counts of operations for d weights: N·d for each pass of descent so far, against N·d² "
                         "+ d³ for the formula. Logistic loss has no formula; Newton’s method needs several such "
                         "solves.\n\nTry many weights and few steps.")};
    PlotInfo table{"descent-table", Tr::tr("The steps"),
                   Tr::tr("A row for each step so far. The gradient is that of the mean loss over the rows that the "
                          "next step uses, plus λ/N times the penalty. The loss is over all the rows.\n\nTry working "
                          "out the next row by hand, then press Step."),
                   choosing(&DescentView::table, true)};
};

/// The plotted step with the lowest test loss, if the run has gone on from it to a clearly higher one.
std::optional<std::size_t> missedStop(const DescentMoment& moment) {
    const DescentTrace& trace = moment.history.own();
    const auto place = static_cast<std::size_t>(std::ranges::min_element(trace.testLoss) - trace.testLoss.begin());
    const bool missed = trace.run.method == DescentMethod::Full && !trace.run.diverged &&
                        trace.steps[place] < moment.step && moment.testLoss() > 1.15 * trace.testLoss[place] &&
                        moment.loss() < trace.loss[place];
    return missed ? std::optional(place) : std::nullopt;
}

Verdict descentVerdict(const DescentMoment& moment) {
    const DescentTrace& trace = moment.history.own();
    const DescentOptimum& optimum = moment.history.optimum;
    const double rate = moment.scene.own<DescentPlan>().rate;
    const bool exact = trace.run.method == DescentMethod::Full && !moment.history.objective.isLogistic();
    const QString safe =
        (exact ? Tr::tr("The largest stable η is %1.") : Tr::tr("No step can overshoot with η up to %1."))
            .arg(numberText(trace.run.safeRate()));
    if (trace.run.diverged)
        return {
            Role::Test, Tr::tr("Diverging"),
            Tr::tr("With η = %1 the steps overshoot, so in the end the loss grows. %2").arg(numberText(rate, 6), safe)};
    if (const auto stop = missedStop(moment))
        return {
            Role::Test, Tr::tr("Overfitting"),
            Tr::tr("The training loss has gone on falling, but the test loss was lowest near step %1, where it was %2.")
                .arg(trace.steps[*stop])
                .arg(numberText(trace.testLoss[*stop])),
            Diagnosis::Overfitting};
    if (!optimum.finite)
        return {Role::Test, Tr::tr("No finite optimum"),
                Tr::tr("This model can separate some or all of the training points perfectly, so larger weights always "
                       "lower the loss, and descent never ends.")};
    if (rate > trace.run.stableRate && moment.loss() > trace.loss.front())
        return {Role::Test, Tr::tr("Overshooting"), Tr::tr("The loss is higher than at the start. %1").arg(safe)};

    Verdict verdict{Role::Model, moment.step == 0 ? Tr::tr("At the start") : Tr::tr("Short of the optimum"),
                    Tr::tr("The training loss is %1 above the lowest possible.").arg(numberText(moment.searchBias()))};
    if (moment.searchBias() <= 0.01 * optimum.value + 1e-9 * trace.loss.front())
        verdict = {Role::Truth, Tr::tr("At the optimum"), Tr::tr("The training loss is almost the lowest possible.")};
    if (optimum.representationBias > 0.01 * optimum.value + 1e-9 * trace.loss.front())
        verdict.add(Tr::tr("This basis cannot follow the truth, which costs %1 however many steps are taken.")
                        .arg(numberText(optimum.representationBias)));
    else
        verdict.add(safe);
    return verdict;
}

DescentMoment momentOf(const Scene& scene, const DescentResult& result) {
    const Index step =
        std::min<Index>(scene.own<DescentView>().step.value_or(maxDescentSteps), result.history->own().run.lastStep());
    return {scene, *result.data, *result.history, step};
}

/// The test loss at the end of a run, or infinity for one that diverges or passes a limit.
double testLossAfter(const DescentHistory& history, const DescentPlan& plan, std::int64_t seed, Monitor& monitor) {
    try {
        const DescentRun run = descend(history.objective, plan, seed, monitor);
        return run.diverged ? infinity : history.objective.testLossAt(run.weights.col(run.lastStep()));
    } catch (const InputError&) {
        return infinity;
    }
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

Report presentDescent(const Scene& scene, Evaluation& run) {
    const DescentResult result(scene, run);
    const auto& [data, history] = result;
    const auto& view = scene.own<DescentView>();
    std::shared_ptr<const LossLandscape> landscape;
    if (view.firstWeight != view.secondWeight &&
        std::max(view.firstWeight, view.secondWeight) < history->objective.design().cols())
        landscape = run.made<LossLandscape>(history, data, view.firstWeight, view.secondWeight);

    const DescentMoment moment = momentOf(scene, result);
    const DescentPlots plots;
    const double testLoss = moment.testLoss();
    PageRow bottom{0.4, {{descentLossFigure(plots.loss, moment), 1.7}}};
    if (view.table) {
        bottom.height = 0.55;
        bottom.figures.emplace_back(stepTable(plots.table, moment), 2.5);
    } else {
        bottom.figures.emplace_back(descentGapsFigure(plots.gaps, moment), 1.3);
        bottom.figures.emplace_back(descentCostFigure(plots.cost, moment), 1);
    }
    return {descentVerdict(moment),
            {given(errorScore(Tr::tr("Training loss"), moment.loss(), *data, Role::Training, Measure::TrainError)),
             secret(errorScore(Tr::tr("Test loss"), testLoss, *data, Role::Test, Measure::TestError)),
             given(errorScore(Tr::tr("Lowest possible"), history->optimum.value, *data, Role::Noise,
                              measures::lowestLoss))},
            arranged({{0.6,
                       {{descentPathFigure(plots.path, moment, landscape.get()), 1.4},
                        {descentModelFigure(plots.model, moment), 1}}},
                      bottom}),
            descentUpdate(moment),
            {},
            steppingActions(moment),
            {Reading{measures::stableRate, moment.run().stableRate, numberText(moment.run().safeRate())}}};
}

} // namespace

std::vector<LabAction> adviseOnDescent(const Scene& scene, const Verdict& /*verdict*/, Evaluation& run) {
    const DescentResult result(scene, run);
    const DescentMoment moment = momentOf(scene, result);
    const DescentTrace& trace = result.history->own();
    const double now = moment.testLoss();
    std::vector<LabAction> advice;
    const auto offer = [&](const QString& label, double after, const Edit& edit) {
        if (after < 0.9 * now || (trace.run.diverged && after < infinity && !(after >= now)))
            advice.push_back(triedAdvice(advice.size(), label, edit, numberText(now), numberText(after)));
    };
    if (const auto stop = missedStop(moment)) {
        const auto step = static_cast<int>(trace.steps[*stop]);
        offer(Tr::tr("Stop after %1 steps").arg(step), trace.testLoss[*stop], [step](Scene& changed) {
            changed.own<DescentPlan>().steps = step;
            changed.own<DescentView>().step.reset();
        });
    } else if (moment.step == trace.run.lastStep()) {
        const auto offerPlan = [&](const QString& label, const DescentPlan& plan) {
            offer(label, *run.cached<testLossAfter, 2>(result.history, plan, scene.seed), [plan](Scene& changed) {
                changed.own<DescentPlan>() = plan;
                changed.own<DescentView>().step.reset();
            });
        };
        DescentPlan plan = scene.own<DescentPlan>();
        // Right at the stable rate, descent bounces from side to side and hardly falls.
        plan.rate = roundedDown(std::clamp(0.7 * trace.run.stableRate, 1e-99, 1e6), 1);
        offerPlan(Tr::tr("Use η = %1").arg(numberText(plan.rate)), plan);
        plan = scene.own<DescentPlan>();
        plan.steps = std::clamp(10 * plan.steps, 10, 10'000);
        if (plan.steps > scene.own<DescentPlan>().steps)
            offerPlan(Tr::tr("Take %1 steps").arg(numberText(plan.steps, 7)), plan);
    }
    return advice;
}

Presentation descentPresentation() {
    const DescentPlots plots;
    std::vector<PlotInfo> all{plots.path, plots.model, plots.loss, plots.table};
    addPlots(all, {plots.gaps, plots.cost}, choosing(&DescentView::table, false));
    return {all, presentDescent, {measures::lowestLoss, measures::stableRate}};
}

} // namespace fitlab
