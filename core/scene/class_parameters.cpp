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

} // namespace

std::vector<Parameter> classRows() {
    const auto classes = [](auto field) { return member(&Scene::classes, field); };
    const auto classifier = [](auto field) { return member(&Scene::classifier, field); };
    const Condition drawn = both(classifies, synthetic);
    const Condition chooses = both(classifies, [](const Scene& scene) { return !scene.lab->descends; });
    std::vector<Choice> brushes;
    brushes.reserve(maxSyntheticClasses);
    for (int index = 0; index < maxSyntheticClasses; ++index)
        brushes.push_back(classChoice(index));
    return {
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
         both(drawn, std::not_fn(choosesTask))},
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
         Tr::tr("The share of mistakes, or the mean of −log p(true class). Sign has no probabilities, and shows the "
                "error rate."),
         Section::Show,
         choice(classifier(&ClassifierOptions::measure),
                {{"mistakes", Tr::tr("Error rate")}, {"log-loss", Tr::tr("Log loss")}}, 2),
         chooses},
    };
}

} // namespace fitlab::rows
