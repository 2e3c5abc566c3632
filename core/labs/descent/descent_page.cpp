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
                  Tr::tr("The loss above the optimum is the search bias. More steps remove the part that comes from "
                         "stopping early, and a lower η the part that comes from jitter. The error that this basis "
                         "cannot remove, or representation bias, is the least "
                         "mean squared distance between the truth and any of its models. Where the truth is not known, "
                         "the last bar is the whole loss at the optimum.\n\nTry a higher degree.")};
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

/// A loss that is no further than this above the lowest counts as the lowest.
double descentTolerance(const DescentHistory& history) {
    return 0.01 * history.optimum.value + 1e-9 * history.own().loss.front();
}

bool jitters(const DescentMoment& moment) {
    return moment.history.optimum.finite && moment.searchBias() > descentTolerance(moment.history) &&
           moment.jitter() > moment.searchBias() / 2;
}

/// The plotted step with the lowest test loss, if the run has gone on from it to a clearly higher one. A table's test
/// rows must not choose where to stop.
std::optional<std::size_t> missedStop(const DescentMoment& moment) {
    const DescentTrace& trace = moment.history.own();
    const auto place = static_cast<std::size_t>(std::ranges::min_element(trace.testLoss) - trace.testLoss.begin());
    const bool missed = !moment.scene.data.table && trace.run.method == DescentMethod::Full && !trace.run.diverged &&
                        trace.steps[place] < moment.step && moment.testLoss() > 1.15 * trace.testLoss[place] &&
                        moment.loss() < trace.loss[place] && trace.run.weights.rows() > 1 &&
                        std::ranges::is_sorted(std::span(trace.loss).subspan(place),
                                               [](double a, double b) { return a > b * (1 + 1e-9); }) &&
                        !jitters(moment);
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
        return {Role::Test, Tr::tr("Diverging"),
                Tr::tr("With η = %1 the steps overshoot, so in the end the loss grows.").arg(numberText(rate, 6)) +
                    ' ' + safe};
    if (const auto stop = missedStop(moment))
        return {Role::Test, Tr::tr("Overfitting"),
                Tr::tr("The test loss was lowest near step %1, where it was %2. Since then it has risen, while the "
                       "training loss has fallen.")
                    .arg(trace.steps[*stop])
                    .arg(numberText(trace.testLoss[*stop])),
                Diagnosis::Overfitting};
    if (!optimum.finite)
        return {Role::Test, Tr::tr("No finite optimum"),
                Tr::tr("Larger weights always lower the loss, so descent never ends. That is because this model can "
                       "separate some or all of the training points perfectly.")};
    if (rate > trace.run.stableRate && moment.loss() > trace.loss.front())
        return {Role::Test, Tr::tr("Overshooting"),
                Tr::tr("The training loss is higher than at the start.") + ' ' + safe};
    if (jitters(moment))
        return {Role::Variance, Tr::tr("Jittering"),
                (moment.fullBatch
                     ? Tr::tr("The steps jitter, so lower η. Each uses only some of the rows, and its gradient is "
                              "noisy. The training loss is %1 above the lowest possible, and jitter causes %2 of that.")
                     : Tr::tr("The steps jitter, so lower η. They keep jumping over the minimum. The training loss is "
                              "%1 above the lowest possible, and jitter causes %2 of that."))
                    .arg(numberText(moment.searchBias()), percentText(moment.jitter() / moment.searchBias()))};

    Verdict verdict{Role::Model, moment.step == 0 ? Tr::tr("At the start") : Tr::tr("Short of the optimum"),
                    Tr::tr("The training loss is %1 above the lowest possible.").arg(numberText(moment.searchBias()))};
    if (moment.searchBias() <= descentTolerance(moment.history))
        verdict = {Role::Truth, Tr::tr("Near the optimum"), Tr::tr("The training loss is almost the lowest possible.")};
    if (optimum.representationBias > descentTolerance(moment.history))
        verdict.add(Tr::tr("This basis cannot follow the truth, which adds %1 to the MSE however many steps are taken.")
                        .arg(numberText(optimum.representationBias)));
    else
        verdict.add(safe);
    return verdict;
}

DescentRun descendOn(const DescentHistory& history, const DescentPlan& plan, std::int64_t seed, Monitor& monitor) {
    return descend(history.objective, plan, seed, monitor);
}

DescentMoment momentOf(const Scene& scene, const DescentResult& result, Evaluation& run) {
    const DescentRun& own = result.history->own().run;
    DescentMoment moment{scene, *result.data, *result.history,
                         std::min<Index>(scene.own<DescentView>().step.value_or(maxDescentSteps), own.lastStep())};
    if (!own.diverged && !own.batches.empty() && own.batches.front().size < result.data->train.size()) {
        DescentPlan full = scene.own<DescentPlan>();
        full.method = DescentMethod::Full;
        moment.fullBatch = run.cached<descendOn>(result.history, full, scene.seed);
    }
    return moment;
}

/// Where a run ends. All is infinite for one that diverges or passes a limit.
struct DescentOutcome {
    double loss = infinity;
    /// The mean over steps from the last tenth of the run, which one lucky step cannot lower.
    double lateLoss = infinity;
    double testLoss = infinity;
};

DescentOutcome outcomeOfPlan(const DescentHistory& history, const DescentPlan& plan, std::int64_t seed,
                             Monitor& monitor) {
    try {
        const DescentRun run = descend(history.objective, plan, seed, monitor);
        if (run.diverged)
            return {};
        const Values late = valuesFor(spreadRows(1 + run.lastStep() / 10, 20), [&](Index back) {
            return history.objective.valueAt(run.weights.col(run.lastStep() - back));
        });
        return {late.front(), toVector(late).mean(), history.objective.testLossAt(run.weights.col(run.lastStep()))};
    } catch (const InputError&) {
        return {};
    }
}

/// Plans to try, from the smallest change on. Of each list, the first that works is offered.
std::vector<std::vector<DescentPlan>> plansToTry(const DescentMoment& moment) {
    const auto& own = moment.scene.own<DescentPlan>();
    const auto with = [&own](double rate, int timesTheSteps) {
        DescentPlan plan = own;
        plan.rate = rate == own.rate ? rate : roundedDown(std::clamp(rate, 1e-99, 1e6), 1);
        plan.steps = std::max(own.steps, std::min(timesTheSteps * std::max(own.steps, 1), 10'000));
        return plan;
    };
    // Right at the stable rate, descent oscillates and the loss hardly falls.
    const double stable = 0.7 * moment.run().stableRate;
    if (moment.run().diverged)
        return {{with(stable, 1)}};
    if (!jitters(moment))
        return {{with(stable, 1)}, {with(own.rate, 10)}};
    const double lower = std::min(own.rate / 3, stable);
    return {{with(lower, 1), with(lower / 3, 1), with(lower / 10, 1), with(lower, 10), with(lower / 3, 10),
             with(lower / 3, 30), with(lower / 10, 100)}};
}

QString labelOfPlan(const DescentPlan& plan, const DescentPlan& own) {
    const QString rate = numberText(plan.rate);
    if (plan.rate == own.rate)
        return Tr::tr("Take %Ln steps", nullptr, plan.steps);
    if (plan.steps != own.steps)
        return Tr::tr("Lower η to %1 and take %Ln steps", nullptr, plan.steps).arg(rate);
    return (plan.rate < own.rate ? Tr::tr("Lower η to %1") : Tr::tr("Raise η to %1")).arg(rate);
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
            {"step", Tr::tr("Step", "take one step of descent"),
             moment.step < moment.run().lastStep() ? stepBy(1) : Edit()}};
}

Report presentDescent(const Scene& scene, Evaluation& run) {
    const DescentResult result(scene, run);
    const auto& [data, history] = result;
    const auto& view = scene.own<DescentView>();
    std::shared_ptr<const LossLandscape> landscape;
    if (view.firstWeight != view.secondWeight &&
        std::max(view.firstWeight, view.secondWeight) < history->objective.design().cols())
        landscape = run.made<LossLandscape>(history, data, view.firstWeight, view.secondWeight);

    const DescentMoment moment = momentOf(scene, result, run);
    const DescentPlots plots;
    const double testLoss = moment.testLoss();
    const bool logistic = history->objective.isLogistic();
    QString training = logistic ? Tr::tr("Training log loss") : Tr::tr("Training loss (MSE)");
    if (scene.model.strength() > 0)
        training = Tr::tr("Training loss + penalty");
    PageRow bottom{0.4, {{descentLossFigure(plots.loss, moment), 1.7}}};
    if (view.table) {
        bottom.height = 0.55;
        bottom.figures.emplace_back(stepTable(plots.table, moment), 2.5);
    } else {
        bottom.figures.emplace_back(descentGapsFigure(plots.gaps, moment), moment.fullBatch ? 1.9 : 1.3);
        bottom.figures.emplace_back(descentCostFigure(plots.cost, moment), 1);
    }
    return {descentVerdict(moment),
            {given(errorScore(training, moment.loss(), *data, Role::Training, measures::trainError)),
             secret(errorScore(logistic ? Tr::tr("Test log loss") : Tr::tr("Test loss (MSE)"), testLoss, *data,
                               Role::Test, measures::testError)),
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
    const DescentMoment moment = momentOf(scene, result, run);
    const DescentTrace& trace = result.history->own();
    const auto adopt = [](const DescentPlan& plan) {
        return [plan](Scene& changed) {
            changed.own<DescentPlan>() = plan;
            changed.own<DescentView>().step.reset();
        };
    };
    const auto& own = scene.own<DescentPlan>();
    if (const auto stop = missedStop(moment)) {
        DescentPlan shorter = own;
        shorter.steps = static_cast<int>(trace.steps[*stop]);
        return {triedAdvice(0, Tr::tr("Stop at step %1").arg(shorter.steps), adopt(shorter),
                            numberText(moment.testLoss()), numberText(trace.testLoss[*stop]), Tr::tr("the test loss"))};
    }
    const bool diverged = trace.run.diverged;
    const DescentOptimum& optimum = result.history->optimum;
    if (moment.step < trace.run.lastStep() ||
        (!diverged && (!optimum.finite || moment.searchBias() <= descentTolerance(*result.history))))
        return {};
    const auto helps = [&](const DescentPlan& plan, const DescentOutcome& after) {
        if (diverged)
            return after.loss < infinity && (scene.data.table || !(after.testLoss >= moment.testLoss()));
        // Coming closer to an optimum that overfits is no help, where generated test points can show that.
        const bool overfits = !scene.data.table && after.testLoss >= 0.9 * moment.testLoss() && !jitters(moment);
        const double loss = plan.method == DescentMethod::Full ? after.loss : std::max(after.loss, after.lateLoss);
        return !overfits && loss - optimum.value < (jitters(moment) ? 0.5 : 0.8) * moment.searchBias();
    };
    std::vector<LabAction> advice;
    for (const std::vector<DescentPlan>& plans : plansToTry(moment)) {
        for (const DescentPlan& plan : plans) {
            const DescentOutcome after = *run.cached<outcomeOfPlan, 7>(result.history, plan, scene.seed);
            if (plan == own || !helps(plan, after))
                continue;
            advice.push_back(triedAdvice(advice.size(), labelOfPlan(plan, own), adopt(plan), {}, {}));
            advice.back().outcome = Tr::tr("Fitlab has tried this: the training loss goes from %1 to %2.")
                                        .arg(numberText(moment.loss()), numberText(after.loss));
            break;
        }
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
