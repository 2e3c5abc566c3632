#include "core/scene/parameter_rows.h"
#include "core/scene/rules.h"
#include "core/support/tr.h"

namespace fitlab::rows {
namespace {

Choice classChoice(int index) {
    const QString name = syntheticClassName(index);
    return {name, name, [index](const Scene& scene) {
                return index < syntheticClassCount(scene) ? QString() : Tr::tr("Raise the number of classes first.");
            }};
}

std::vector<Parameter> descentRows() {
    const auto plan = [](auto field) { return member(&Scene::descent, field); };
    const auto view = [](auto field) { return member(&Scene::descentView, field); };
    const Condition here = inLab(LabId::Descent);
    const auto stepSpan = [](const Scene& scene) { return Interval{0, 1.0 * scene.descent.steps}; };
    const auto inBatches = [](const Scene& scene) {
        return scene.descentView.race || scene.descent.method == DescentMethod::Batched;
    };
    return {
        {"descent.step", Tr::tr("At step"), Tr::tr("The step that is shown. Automatic is the last."), Section::Lab,
         number(view(&DescentView::step), {0, maxDescentSteps}, Slider{stepSpan, true, 130}), here},
        {"descent.method", Tr::tr("Each step uses"),
         Tr::tr("All rows, the next row, the next batch of rows, or one row drawn at random."), Section::Lab,
         choice(plan(&DescentPlan::method),
                {{"full", Tr::tr("All rows")},
                 {"incremental", Tr::tr("The next row")},
                 {"batched", Tr::tr("A batch")},
                 {"stochastic", Tr::tr("A random row")}},
                2),
         here},
        {"descent.race", Tr::tr("Race all four"), Tr::tr("Runs every method from the same start, at the same η."),
         Section::Lab, flag(view(&DescentView::race)), here},
        {"descent.rate", Tr::tr("Step size η"), Tr::tr("Each step moves the weights by η times the gradient."),
         Section::Lab, number(plan(&DescentPlan::rate), {1e-100, 1e6}, logarithmic({1e-4, 10})), here},
        {"descent.steps", Tr::tr("Steps"), Tr::tr("How many updates a run makes."), Section::Lab,
         number(plan(&DescentPlan::steps), {0, maxDescentSteps}, logarithmic({1, 10'000})), here},
        {"descent.batch", Tr::tr("Batch size"), Tr::tr("Rows in a batch. The last batch of a pass may be short."),
         Section::Lab, number(plan(&DescentPlan::batch), {1, maxRows}, logarithmic({1, 100})), both(here, inBatches)},
        {"descent.axis", Tr::tr("Plot the loss against"),
         Tr::tr("Updates made, or rows looked at, which is what they cost."), Section::Lab,
         choice(view(&DescentView::axis), {{"steps", Tr::tr("Steps")}, {"examples", Tr::tr("Examples seen")}}, 2),
         here},
        {"descent.first_weight", Tr::tr("Weight across"),
         Tr::tr("The weight along the contours’ x axis; 0 is the intercept."), Section::Advanced,
         number(view(&DescentView::firstWeight), {0, maxFeatures}), here},
        {"descent.second_weight", Tr::tr("Weight up"), Tr::tr("The weight along the contours’ y axis."),
         Section::Advanced, number(view(&DescentView::secondWeight), {0, maxFeatures}), here},
        {"descent.start", Tr::tr("Start at"), Tr::tr("The first weights, intercept first; the rest are 0."),
         Section::Advanced, numberList(plan(&DescentPlan::start)), here},
    };
}

} // namespace

std::vector<Parameter> learningRows() {
    const auto classes = [](auto field) { return member(&Scene::classes, field); };
    const auto classifier = [](auto field) { return member(&Scene::classifier, field); };
    const Condition drawn = both(classifies, synthetic);
    const Condition chooses = both(classifies, std::not_fn(inLab(LabId::Descent)));
    std::vector<Choice> brushes;
    brushes.reserve(maxSyntheticClasses);
    for (int index = 0; index < maxSyntheticClasses; ++index)
        brushes.push_back(classChoice(index));
    std::vector<Parameter> all{
        {"classes.shape", Tr::tr("Shape of the classes"), Tr::tr("How the classes lie in the plane of two inputs."),
         Section::Data,
         choice(classes(&ClassOptions::shape), {{"blobs", Tr::tr("Blobs")},
                                                {"moons", Tr::tr("Moons")},
                                                {"rings", Tr::tr("Rings")},
                                                {"xor", Tr::tr("XOR")},
                                                {"far-cluster", Tr::tr("Blobs with a far cluster")},
                                                {"tanks", Tr::tr("Sunny tanks")}}),
         drawn},
        {"classes.count", Tr::tr("Classes"),
         Tr::tr("How many classes. The far cluster, the tanks and descent always have two."), Section::Data,
         number(classes(&ClassOptions::count), {2, maxSyntheticClasses}, linear({2, maxSyntheticClasses})),
         both(drawn, takesClassCount)},
        {"classes.n", Tr::tr("Points N"),
         Tr::tr("How many points the classifier trains on. 1,000 test points come on top."), Section::Data,
         number(classes(&ClassOptions::n), {1, maxRows}, logarithmic({2, 1000})), drawn},
        {"classes.overlap", Tr::tr("Overlap"), Tr::tr("How far the points scatter from their class’s shape."),
         Section::Data, number(classes(&ClassOptions::overlap), {0, 10}, linear({0, 1})), drawn},
        {"classes.label_noise", Tr::tr("Label noise"),
         Tr::tr("The chance that a point is given one of the other labels."), Section::Data,
         number(classes(&ClassOptions::labelNoise), {0, 1}, linear({0, 0.5})), drawn},
        {"classifier.brush", Tr::tr("Paint with class"), Tr::tr("The class of the points that you paint on the plot."),
         Section::Data, choice(classifier(&ClassifierOptions::brush), brushes, maxSyntheticClasses),
         both(inLab(LabId::Classification), synthetic)},
        {"classifier.kind", Tr::tr("Classifier"),
         Tr::tr("Least squares on ±1, logistic regression, softmax, or a separate logistic model for each class."),
         Section::Model,
         choice(classifier(&ClassifierOptions::kind),
                {{"sign", Tr::tr("Sign")},
                 {"logistic", Tr::tr("Logistic")},
                 {"softmax", Tr::tr("Softmax")},
                 {"separate", Tr::tr("Separate")}},
                4),
         chooses},
        {"classifier.measure", Tr::tr("Error curves show"),
         Tr::tr("The share of mistakes, or the mean of −log p(true class). Sign has no probabilities, and shows "
                "mistakes."),
         Section::Lab,
         choice(classifier(&ClassifierOptions::measure),
                {{"mistakes", Tr::tr("Mistakes")}, {"log-loss", Tr::tr("Log loss")}}, 2),
         chooses},
        {"classifier.compare", Tr::tr("Sign beside logistic"), Tr::tr("Draws the other one’s boundary in grey."),
         Section::Lab, flag(classifier(&ClassifierOptions::compare)), inLab(LabId::Classification)},
    };
    std::ranges::move(descentRows(), std::back_inserter(all));
    return all;
}

} // namespace fitlab::rows
