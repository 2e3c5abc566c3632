#include "core/data/bounds.h"
#include "core/scene/parameter_rows.h"
#include "core/scene/rules.h"
#include "core/support/tr.h"

namespace fitlab::rows {
namespace {

Choice sweepChoice(QString id, QString label, Swept over, const QString& objection) {
    return {std::move(id), std::move(label),
            [=](const Scene& scene) { return canSweep(scene.model, over) ? QString() : objection; }};
}

std::vector<Parameter> sweepRows() {
    const auto sweep = [](auto field) { return member(&Scene::sweep, field); };
    const Condition sweeps = labUses(Shared::Sweep);
    return {
        {"sweep.over", Tr::tr("Compare over"),
         Tr::tr("What varies along an error curve. One that the model does not have is replaced by its degree or γ."),
         Section::Lab,
         choice(sweep(&SweepOptions::over),
                {{"auto", Tr::tr("Automatic")},
                 sweepChoice("degree", Tr::tr("Degree"), Swept::Degree, Tr::tr("Bumps have no degree.")),
                 sweepChoice("gamma", Tr::tr("γ"), Swept::Gamma, Tr::tr("Only the RBF basis has a γ.")),
                 sweepChoice("lambda", Tr::tr("λ"), Swept::Lambda, Tr::tr("Choose a penalty first.")),
                 sweepChoice("centres", Tr::tr("Centres"), Swept::CentreCount, Tr::tr("This needs RBFs on a grid."))}),
         both(sweeps, std::not_fn(inLab(LabId::Regularization)))},
        {"sweep.from", Tr::tr("Compare from"), Tr::tr("The first value of the sweep."), Section::Advanced,
         number(sweep(&SweepOptions::from), {0, maxLambda}), sweeps},
        {"sweep.to", Tr::tr("Compare to"), Tr::tr("The last value of the sweep."), Section::Advanced,
         number(sweep(&SweepOptions::to), {0, maxLambda}), sweeps},
        {"sweep.count", Tr::tr("Values compared"), Tr::tr("How many values of λ or γ, even in the logarithm."),
         Section::Advanced, number(sweep(&SweepOptions::count), {1, 1000}),
         both(sweeps, [](const Scene& scene) { return !isCounted(sweptIn(scene)); })},
    };
}

std::vector<Parameter> resamplingRows() {
    const auto ensemble = [](auto field) { return member(&Scene::ensemble, field); };
    const auto learning = [](auto field) { return member(&Scene::learning, field); };
    return {
        {"ensemble.size", Tr::tr("Data sets"),
         Tr::tr("How many data sets are drawn, or resampled from a table, and fitted."), Section::Lab,
         number(ensemble(&EnsembleOptions::size), {2, maxEnsembleSize}, logarithmic({2, maxEnsembleSize})),
         inLab(LabId::BiasVariance)},
        {"ensemble.inputs", Tr::tr("Their inputs"),
         Tr::tr("Keep the inputs and draw only the noise again, or draw new random inputs too."), Section::Lab,
         choice(ensemble(&EnsembleOptions::inputs), {{"fixed", Tr::tr("Fixed")}, {"redrawn", Tr::tr("Redrawn")}}, 2),
         both(inLab(LabId::BiasVariance), synthetic)},
        {"learning.repeats", Tr::tr("Subsets at each size"), Tr::tr("How many random subsets are averaged."),
         Section::Lab, number(learning(&LearningOptions::repeats), {1, 1000}, logarithmic({1, 200})),
         inLab(LabId::LearningCurves)},
        {"learning.marker", Tr::tr("Show the fit at size"),
         Tr::tr("The training size whose fit is drawn. Automatic is all training rows."), Section::Lab,
         number(learning(&LearningOptions::marker), {1, maxRows},
                Slider{[](const Scene& scene) { return Interval{1, 1.0 * trainingRowCount(scene)}; }, true}),
         inLab(LabId::LearningCurves)},
        {"learning.sizes", Tr::tr("Training sizes"),
         Tr::tr("How many sizes, even in the logarithm, up to all training rows."), Section::Advanced,
         number(learning(&LearningOptions::sizes), {1, 1000}, linear({2, 40})), inLab(LabId::LearningCurves)},
    };
}

std::vector<Parameter> regularizationRows() {
    const auto options = [](auto field) { return member(&Scene::regularization, field); };
    const Condition here = inLab(LabId::Regularization);
    const Condition withContours = both(here, [](const Scene& scene) { return scene.regularization.contours; });
    return {
        {"regularization.compare", Tr::tr("Ridge and lasso side by side"),
         Tr::tr("Both penalties on the same data, at the same λ."), Section::Lab,
         flag(options(&RegularizationOptions::compare)), here},
        {"regularization.contours", Tr::tr("Loss contours of two weights"),
         Tr::tr("The error as two weights vary, and the shape that the penalty allows them."), Section::Lab,
         flag(options(&RegularizationOptions::contours)), here},
        {"regularization.first_weight", Tr::tr("Weight across"), Tr::tr("The weight along the contours’ x axis."),
         Section::Lab, number(options(&RegularizationOptions::firstWeight), {1, maxFeatures}), withContours},
        {"regularization.second_weight", Tr::tr("Weight up"), Tr::tr("The weight along the contours’ y axis."),
         Section::Lab, number(options(&RegularizationOptions::secondWeight), {1, maxFeatures}), withContours},
    };
}

std::vector<Parameter> validationRows() {
    const Condition drawsCurve = both(labUses(Shared::Curve), synthetic);
    const auto options = [](auto field) { return member(&Scene::validation, field); };
    const Condition here = inLab(LabId::CrossValidation);
    const auto methodIs = [&here](Splitting method) {
        return both(here, [method](const Scene& scene) { return scene.validation.method == method; });
    };
    const auto foldSpan = [](const Scene& scene) {
        return Interval{2, std::clamp(1.0 * trainingRowCount(scene), 2., 20.)};
    };
    const auto shownSpan = [](const Scene& scene) { return Interval{0, 1.0 * foldCount(scene)}; };
    return {
        {"cv.method", Tr::tr("Method"), Tr::tr("Validate on one part of the rows, on k parts in turn, or on each row."),
         Section::Lab,
         choice(options(&ValidationOptions::method),
                {{"hold-out", Tr::tr("Hold-out")}, {"k-fold", Tr::tr("k-fold")}, {"leave-one-out", Tr::tr("Leave 1")}},
                3),
         here},
        {"cv.folds", Tr::tr("Folds k"), Tr::tr("How many parts, up to the number of training rows."), Section::Lab,
         number(options(&ValidationOptions::folds), {2, maxRows}, Slider{foldSpan}), methodIs(Splitting::KFold)},
        {"cv.hold_out", Tr::tr("Share that validates"), Tr::tr("The share of the training rows that is held out."),
         Section::Lab, number(options(&ValidationOptions::holdOut), {0.01, 0.9}, linear({0.1, 0.9})),
         methodIs(Splitting::HoldOut)},
        {"cv.shown_fold", Tr::tr("Show fold"), Tr::tr("The fold that is drawn large. 0 draws them all."), Section::Lab,
         number(options(&ValidationOptions::shownFold), {0, maxRows}, Slider{shownSpan, false, 800}),
         both(here, std::not_fn(methodIs(Splitting::HoldOut)))},
        {"cv.choose_on_test", Tr::tr("Cheat: choose on the test set"),
         Tr::tr("Picks the model with the lowest error on a small test set, and measures how much that flatters it."),
         Section::Lab, flag(options(&ValidationOptions::chooseOnTest)), both(here, drawsCurve)},
        {"cv.test_size", Tr::tr("Test points peeked at"), Tr::tr("The size of the test set that the cheat chooses on."),
         Section::Lab, number(options(&ValidationOptions::testSize), {1, 1000}, logarithmic({2, 1000})),
         both(both(here, drawsCurve), [](const Scene& scene) { return scene.validation.chooseOnTest; })},
        {"cv.repeats", Tr::tr("Repeats on new data"),
         Tr::tr("On how many new data sets the whole choice is made again."), Section::Advanced,
         number(options(&ValidationOptions::repeats), {0, maxValidationRepeats}), both(here, drawsCurve)},
        {"cv.test_revealed", Tr::tr("Test set revealed"), Tr::tr("Whether the test set is shown."), Section::None,
         flag(options(&ValidationOptions::testRevealed))},
        {"cv.peeks", Tr::tr("Peeks"), Tr::tr("How often this test set has been looked at."), Section::None,
         number(options(&ValidationOptions::peeks), {0, 1e9})},
    };
}

std::vector<Parameter> showRows() {
    const auto show = [](auto field) { return member(&Scene::show, field); };
    const auto guess = [](auto field) { return member(&Scene::guess, field); };
    const Condition inFit = both(inLab(LabId::Fit), labUses(Shared::Basis));
    const Condition curveInFit = both(inFit, [](const Scene& scene) { return inputCount(scene) == 1; });
    return {
        {"guess.active", Tr::tr("Fit it yourself"), Tr::tr("Set the weights by dragging their bars."), Section::Lab,
         flag(guess(&GuessOptions::active)), inFit},
        {"guess.optimum_shown", Tr::tr("Optimum shown"), Tr::tr("Whether the best fit is drawn beside your own."),
         Section::None, flag(guess(&GuessOptions::optimumShown))},
        {"guess.weights", Tr::tr("Your weights"), Tr::tr("The weights set by hand, intercept first; the rest are 0."),
         Section::Lab, numberList(guess(&GuessOptions::weights)),
         both(inFit, [](const Scene& scene) { return scene.guess.active; })},
        {"show.truth", Tr::tr("True function"), Tr::tr("The curve without noise."), Section::Show,
         flag(show(&ShowOptions::truth)), both(labUses(Shared::Curve), synthetic)},
        {"show.test", Tr::tr("Test points"), Tr::tr("A sample of the points that the fit has never seen."),
         Section::Show, flag(show(&ShowOptions::test)),
         both(inLab(LabId::Fit, LabId::LearningCurves, LabId::Regularization, LabId::Classification),
              labUses(Shared::Basis))},
        {"show.residuals", Tr::tr("Residuals"), Tr::tr("The gap between each training point and the fit."),
         Section::Show, flag(show(&ShowOptions::residuals)), inFit},
        {"show.squares", Tr::tr("Residuals as squares"), Tr::tr("Least squares makes their total area smallest."),
         Section::Show, flag(show(&ShowOptions::squares)), inFit},
        {"show.weighted_features", Tr::tr("Weighted features"), Tr::tr("The terms wⱼ·φⱼ(x) that add up to the fit."),
         Section::Show, flag(show(&ShowOptions::weightedFeatures)), curveInFit},
        {"show.probe", Tr::tr("Probe of φ(x)"), Tr::tr("A line to drag that reads off every feature at one x."),
         Section::Show, flag(show(&ShowOptions::probe)), curveInFit},
        {"show.losses", Tr::tr("Scores under every loss"),
         Tr::tr("Each fit’s squared, absolute and worst-case training error."), Section::Show,
         flag(show(&ShowOptions::losses)), inFit},
        {"probe.x", Tr::tr("Probe at x"), Tr::tr("Where the probe stands."), Section::Advanced,
         number(show(&ShowOptions::probeX), {-maxMagnitude, maxMagnitude}),
         [](const Scene& scene) {
             return scene.lab == LabId::BiasVariance ||
                    (scene.lab == LabId::Fit && scene.show.probe && !scene.elephant.shown);
         }},
    };
}

std::vector<Parameter> elephantRows() {
    const auto options = [](auto field) { return member(&Scene::elephant, field); };
    const Condition shown = [](const Scene& scene) { return scene.lab == LabId::Fit && scene.elephant.shown; };
    return {
        {"elephant.terms", Tr::tr("Terms in use"),
         Tr::tr("How many of the elephant’s eight terms are drawn, largest first."), Section::Lab,
         number(options(&ElephantOptions::terms), {1, 8}, linear({1, 8})), shown},
        {"elephant.wiggle", Tr::tr("Wiggle"), Tr::tr("The fifth parameter, which bends the trunk."), Section::Lab,
         number(options(&ElephantOptions::wiggle), {-1, 1}, linear({-1, 1})), shown},
        {"elephant.weights", Tr::tr("Weights"),
         Tr::tr("The weights of the elephant’s terms; those left out are the published ones."), Section::Advanced,
         numberList(options(&ElephantOptions::weights)), shown},
        {"elephant.shown", Tr::tr("Fit an elephant"), Tr::tr("Shows von Neumann’s elephant in the place of the data."),
         Section::Advanced, flag(options(&ElephantOptions::shown)), inLab(LabId::Fit)},
    };
}

} // namespace

std::vector<Parameter> labRows() {
    std::vector<Parameter> all{
        {"lab", Tr::tr("Lab"), Tr::tr("The page of plots that is open."), Section::None,
         choice(member(&Scene::lab), {{"fit", Tr::tr("Fit")},
                                      {"bias-variance", Tr::tr("Bias and variance")},
                                      {"learning-curves", Tr::tr("Learning curves")},
                                      {"regularization", Tr::tr("Regularization")},
                                      {"cross-validation", Tr::tr("Cross-validation")},
                                      {"ratings", Tr::tr("Ratings")},
                                      {"surfaces", Tr::tr("Surfaces")},
                                      {"irrelevant-features", Tr::tr("Irrelevant features")},
                                      {"high-dimensions", Tr::tr("High dimensions")},
                                      {"coincidence", Tr::tr("Coincidence")},
                                      {"descent", Tr::tr("Gradient descent")},
                                      {"classification", Tr::tr("Classification")}})},
        {"title", Tr::tr("Title"), Tr::tr("The scene’s name."), Section::None, text(member(&Scene::title))},
        {"caption", Tr::tr("Caption"), Tr::tr("A sentence above the plots that says what to look for."), Section::None,
         text(member(&Scene::caption))},
        {"sketch", Tr::tr("Sketch"), Tr::tr("The curve that a student draws when a lesson asks for a prediction."),
         Section::None, ListKind{fieldOf<PointList>(member(&Scene::sketch))}},
    };
    for (const auto& group : {resamplingRows(), regularizationRows(), validationRows(), learningRows(),
                              experimentRows(), sweepRows(), showRows(), elephantRows()})
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

} // namespace fitlab::rows

namespace fitlab {

const std::vector<Parameter>& parameters() {
    static const std::vector<Parameter> table = [] {
        std::vector<Parameter> all;
        for (const auto& group : {rows::dataRows(), rows::modelRows(), rows::labRows()})
            all.insert(all.end(), group.begin(), group.end());
        return all;
    }();
    return table;
}

} // namespace fitlab
