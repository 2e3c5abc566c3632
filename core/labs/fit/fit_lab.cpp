#include "core/labs/fit/fit_lab.h"

#include "core/labs/fit/along_view.h"
#include "core/labs/fit/elephant.h"
#include "core/labs/fit/guess.h"
#include "core/labs/fit/prediction.h"
#include "core/plots/fit_notes.h"
#include "core/plots/wording.h"
#include "core/resampling/fit_statistics.h"
#include "core/scene/parameter_rows.h"
#include "core/support/json_lists.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

std::vector<Parameter> fitRows() {
    using namespace rows;
    const Condition inFit = labUses(Shared::Basis);
    const Condition curveInFit = both(inFit, [](const Scene& scene) { return inputCount(scene) == 1; });
    const Condition shown = is(own(&ElephantOptions::shown), true);
    std::vector<Parameter> all{
        {"guess.active", Tr::tr("Fit it yourself"), Tr::tr("Set the weights by dragging their bars."), Section::Show,
         flag(own(&GuessOptions::active)), inFit},
        {"guess.optimum_shown", Tr::tr("Optimum shown"), Tr::tr("Whether the best fit is drawn beside your own."),
         Section::None, flag(own(&GuessOptions::optimumShown))},
        {"guess.weights", Tr::tr("Your weights"), Tr::tr("The weights set by hand, intercept first; the rest are 0."),
         Section::Lab, numberList(own(&GuessOptions::weights)), both(inFit, is(own(&GuessOptions::active), true))},
        {"show.residuals", Tr::tr("Residuals"), Tr::tr("The gap between each training point and the fit."),
         Section::Show, flag(own(&FitView::residuals)), inFit},
        {"show.squares", Tr::tr("Residuals as squares"), Tr::tr("Least squares makes their total area smallest."),
         Section::Show, flag(own(&FitView::squares)), inFit},
        {"show.weighted_features", Tr::tr("Weighted features"), Tr::tr("The terms wⱼ·φⱼ(x) that add up to the fit."),
         Section::Show, flag(own(&FitView::weightedFeatures)), curveInFit},
        {"show.probe", Tr::tr("Probe of φ(x)"), Tr::tr("A line to drag that reads off every feature at one x."),
         Section::Show, flag(own(&FitView::probe)), curveInFit},
        {"show.losses", Tr::tr("Scores under every loss"),
         Tr::tr("Each fit’s squared, absolute and worst-case training error."), Section::Show,
         flag(own(&FitView::losses)), inFit},
        {"show.search", Tr::tr("Greedy against best cuts"),
         Tr::tr("Both kinds of cuts, and how much error comes from the search."), Section::Show,
         flag(own(&FitView::search)), both(inFit, [](const Scene& scene) { return scene.model.searches(); })},
        {"elephant.terms", Tr::tr("Terms in use"),
         Tr::tr("How many of the elephant’s eight terms are drawn, largest first."), Section::Lab,
         number(own(&ElephantOptions::terms), {1, 8}, linear({1, 8})), shown},
        {"elephant.wiggle", Tr::tr("Wiggle"), Tr::tr("The fifth parameter, which bends the trunk."), Section::Lab,
         number(own(&ElephantOptions::wiggle), {-1, 1}, linear({-1, 1})), shown},
        {"elephant.weights", Tr::tr("Weights"),
         Tr::tr("The weights of the elephant’s terms; those left out are the published ones."), Section::Advanced,
         numberList(own(&ElephantOptions::weights)), shown},
        {"elephant.shown", Tr::tr("Fit an elephant"), Tr::tr("Shows von Neumann’s elephant in the place of the data."),
         Section::Advanced, flag(own(&ElephantOptions::shown))},
    };
    std::ranges::move(predictionRows(), std::back_inserter(all));
    return all;
}

bool fitUses(const Scene& scene, Shared group) {
    return !scene.own<ElephantOptions>().shown && (group != Shared::Probe || scene.own<FitView>().probe);
}

void reconcileFit(const Scene& before, Scene& scene) {
    reconcilePrediction(before, scene);
    if (scene.own<GuessOptions>().active && !before.own<GuessOptions>().active)
        scene.own<GuessOptions>().optimumShown = false;
    if (scene.data.table && scene.data.table != before.data.table && before.own<ElephantOptions>().shown)
        scene.own<ElephantOptions>().shown = false;
}

Printout inferencePrintout(const FitResult& fit, const Dataset& data, double level) {
    const CoefficientTable table(fit, data);
    const auto column = [](const Vector& values) {
        return values.array().isNaN().all() ? QJsonValue() : jsonList(values);
    };
    const Matrix intervals = table.intervals(level);
    Printout printout{{{"terms", QJsonArray::fromStringList(coefficientNames(fit.fits.features(), data))},
                       {"standard_errors", column(table.standardErrors)},
                       {"t_values", column(table.t)},
                       {"p_values", column(table.p)},
                       {"confidence", intervals.array().isNaN().all() ? QJsonValue() : jsonRows(intervals)}},
                      {}};
    std::vector<std::pair<QString, QString>> causes;
    for (const char* key : {"standard_errors", "t_values", "p_values", "confidence"})
        causes.emplace_back(key, table.whyUndefined);
    const FitStatistics statistics(fit, data);
    for (const auto& [key, statistic] : {std::pair<QString, Statistic>("r2", statistics.rSquared),
                                         {"adjusted_r2", statistics.adjustedRSquared},
                                         {"residual_sd", statistics.residualSd},
                                         {"f_statistic", statistics.f},
                                         {"f_p_value", statistics.fPValue},
                                         {"aic", statistics.criteria.aic},
                                         {"bic", statistics.criteria.bic}}) {
        printout.fields[key] = statistic.value;
        if (statistic.whyNot)
            causes.emplace_back(key, clauseFor(*statistic.whyNot));
    }
    warnOfNulls(printout, causes);
    return printout;
}

} // namespace

FitLabResult::FitLabResult(const Scene& scene, Evaluation& run)
    : data(datasetOf(scene, run)), fit(fitOf(scene.model, data, run)) {
    if (data->inputCount() == 1) {
        curve.x = curveInputs(fit->fits.features(), shownSpan(scene, *data), data->train);
        curve.y = fit->fits.predict(curve.x, run);
    }
}

Printout FitLabResult::printout(const Scene& scene) const {
    const FitSummary& summary = fit->fits.summary();
    QJsonObject fields{{"weights", jsonList(fit->weights)},
                       {"fitted", jsonList(fit->fitted)},
                       {"train_mse", fit->train.meanSquared},
                       {"train_mae", fit->train.meanAbsolute},
                       {"train_max_error", fit->train.worst},
                       {"test_mse", fit->testError},
                       {"rank", summary.rank},
                       {"converged", summary.converged},
                       {"degrees_of_freedom", summary.degreesOfFreedom}};
    if (curve.size() > 0)
        fields["curve"] = QJsonObject{{"x", jsonList(curve.x.col(0))}, {"y", jsonList(curve.y)}};
    if (const auto coefficients = fit->fits.coefficients())
        fields["coefficients"] = jsonList(coefficients->col(0));
    const Features& features = fit->fits.features();
    if (const Handles* handles = scene.model.basis->handles; handles && handles->divide)
        fields["knots"] = jsonList(features.positions());
    Printout printout =
        withNullErrorsExplained({fields, features.remarks() + solverWarnings(scene.model, summary)}, *data);
    printout.add(inferencePrintout(*fit, *data, scene.own<PredictionOptions>().level));
    return printout;
}

Lab fitLab() {
    Lab lab{{.id = "fit", .title = Tr::tr("Fit"), .uses = fitUses, .reconcile = reconcileFit},
            fitPresentation(),
            Tr::tr("Overfitting"),
            fitRows(),

            {analysisOf<FitLabResult>("fit", Tr::tr("One fit: weights, predictions, errors and standard errors")),
             analysisOf<PredictionResult>("predict",
                                          Tr::tr("Predictions at given inputs: values and intervals, or classes"))},
            adviceOnFit};
    lab.sliders << "elephant.wiggle";
    lab.showsPins = true;
    std::ranges::copy(alongRows(), std::back_inserter(lab.rows));
    return lab;
}

} // namespace fitlab
