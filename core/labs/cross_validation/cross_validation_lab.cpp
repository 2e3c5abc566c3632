#include "core/labs/cross_validation/cross_validation_lab.h"

#include "core/scene/parameter_rows.h"
#include "core/support/json_lists.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

std::vector<Parameter> validationRows() {
    using namespace rows;
    const Condition drawsCurve = both(labUses(Shared::Curve), synthetic);
    const auto plan = [](auto field) { return own(&ValidationOptions::plan, field); };
    const auto methodIs = [&plan](Splitting method) { return is(plan(&FoldPlan::method), method); };
    const auto foldSpan = [](const Scene& scene) {
        return Interval{2, std::clamp(1.0 * maxFoldCount(trainingUnitsOf(scene)), 2., 20.)};
    };
    const auto shownSpan = [](const Scene& scene) { return Interval{0, 1.0 * foldCount(scene)}; };
    return {
        {"cv.method", Tr::tr("Method"), Tr::tr("Validate on one part of the rows, on k parts in turn, or on each row."),
         Section::Lab,
         choice(plan(&FoldPlan::method),
                {{"hold-out", Tr::tr("Hold-out")},
                 {"k-fold", Tr::tr("k-fold")},
                 {"leave-one-out", Tr::tr("Leave one out")}},
                3)},
        {"cv.folds", Tr::tr("Folds k"), Tr::tr("How many parts, up to the number of training rows, groups or times."),
         Section::Lab, number(plan(&FoldPlan::folds), {2, maxRows}, Slider{foldSpan}), methodIs(Splitting::KFold)},
        {"cv.hold_out", Tr::tr("Validation share"), Tr::tr("The share of the training rows that is held out."),
         Section::Lab, number(plan(&FoldPlan::holdOut), {0.01, 0.9}, linear({0.1, 0.9})), methodIs(Splitting::HoldOut)},
        {"cv.shown_fold", Tr::tr("Show fold"), Tr::tr("The fold that is drawn large. 0 draws them all."), Section::Lab,
         number(own(&ValidationOptions::shownFold), {0, maxRows}, Slider{shownSpan, false, 800}),
         std::not_fn(methodIs(Splitting::HoldOut))},
        {"cv.choose_on_test", Tr::tr("Cheat: choose on the test set"),
         Tr::tr("Picks the model with the lowest error on a small test set, and measures how far too optimistic that "
                "error is."),
         Section::Lab, flag(own(&ValidationOptions::chooseOnTest)), drawsCurve},
        {"cv.test_size", Tr::tr("Test points peeked at"), Tr::tr("The size of the test set that the cheat chooses on."),
         Section::Lab, number(own(&ValidationOptions::testSize), {1, 1000}, logarithmic({2, 1000})),
         both(drawsCurve, is(own(&ValidationOptions::chooseOnTest), true))},
        {"cv.repeats", Tr::tr("Repeats on new data"),
         Tr::tr("On how many new data sets the whole choice is made again."), Section::Advanced,
         number(own(&ValidationOptions::repeats), {0, maxValidationRepeats}), drawsCurve},
        {"show.criteria", Tr::tr("AIC and BIC"),
         Tr::tr("Two scores that choose a model from the training error and the number of parameters."), Section::Show,
         flag(own(&CriteriaOptions::shown)),
         [](const Scene& scene) {
             return !classifies(scene) && !(synthetic(scene) && scene.own<ValidationOptions>().chooseOnTest);
         }},
        {"cv.test_revealed", Tr::tr("Test set revealed"), Tr::tr("Whether the test set is shown."), Section::None,
         flag(own(&ValidationOptions::testRevealed))},
        {"cv.peeks", Tr::tr("Looks at the test set"), Tr::tr("How often this test set has been looked at."),
         Section::None, number(own(&ValidationOptions::peeks), {0, 1e9})},
    };
}

/// A test set is sealed again when it is new, and when the model changes after a look at it.
void reconcileTestReveal(const Scene& before, Scene& scene) {
    auto& validation = scene.own<ValidationOptions>();
    const auto& was = before.own<ValidationOptions>();
    const bool newTestSet = (scene.seed != before.seed && !scene.data.splitsByTime()) || scene.data != before.data ||
                            scene.classes != before.classes || scene.task != before.task;
    if (newTestSet)
        validation.peeks = 0;
    if (newTestSet || scene.classifier.kind != before.classifier.kind || scene.model != before.model)
        validation.testRevealed = false;
    if ((validation.testRevealed && !was.testRevealed) || (validation.chooseOnTest && !was.chooseOnTest))
        ++validation.peeks;
}

} // namespace

int foldCount(const Scene& scene) {
    return foldCountOf(scene.own<ValidationOptions>().plan, trainingUnitsOf(scene));
}

ValidationResult::ValidationResult(const Scene& scene, Evaluation& run)
    : data(datasetOf(scene, run)), sweep(sweepOf(scene, data, run)),
      folds(Folds::of(scene.own<ValidationOptions>().plan, *data)) {}

void ValidationResult::refine(const Scene& /*scene*/, Evaluation& run) {
    curve = run.cached<crossValidate>(sweep, data, folds);
}

Printout ValidationResult::printout(const Scene& scene) const {
    Printout printout = sweepPrintout(scene, sweep);
    QJsonObject& fields = printout.fields;
    fields["fold"] = jsonList(folds.ofRow);
    if (scene.own<ValidationOptions>().chooseOnTest)
        printout.warnings << Tr::tr(
            "cv.choose_on_test changes only the lab: this analysis never looks at the test rows.");
    fields[errorField(*data)] = jsonList(curve->error);
    fields["standard_error"] = jsonList(curve->standardError);
    fields["best"] = sweep.values[curve->best];
    fields["best_1se"] = sweep.values[curve->withinOneError];
    if (folds.count == 1 && data->units().subset(folds.validating(0)).count() == 1)
        warnOfNulls(printout,
                    {{"standard_error", data->unit() == Unit::Row ? Tr::tr("only one row validates")
                                                                  : Tr::tr("only one group or time validates")}});
    else
        printout = withNullErrorsExplained(printout, *data);
    return printout;
}

void ValidationAnalysis::refine(const Scene& scene, Evaluation& run) {
    ValidationResult::refine(scene, run);
    if (!data->classes)
        criteria = run.made<CriteriaCurves>(sweep, data);
}

Printout ValidationAnalysis::printout(const Scene& scene) const {
    Printout printout = ValidationResult::printout(scene);
    if (criteria)
        criteria->print(printout);
    return printout;
}

Lab crossValidationLab() {
    Lab lab{{.id = "cross-validation",
             .title = Tr::tr("Cross-validation"),
             .uses = sharingAllBut({Shared::TestPoints, Shared::Probe}),
             .task = std::nullopt,
             .reconcile = reconcileTestReveal},
            validationPresentation(),
            Tr::tr("Cures"),
            validationRows(),

            {analysisOf<ValidationAnalysis>("cross-validation",
                                            Tr::tr("Validation error along the sweep, and what it chooses"))}};
    lab.testSwitch = "cv.test_revealed";
    return lab;
}

} // namespace fitlab
