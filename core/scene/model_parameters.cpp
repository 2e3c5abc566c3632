#include "core/data/bounds.h"
#include "core/scene/parameter_rows.h"
#include "core/scene/rules.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab::rows {
namespace {

template <class Value>
auto inModel(Value Model::* field) {
    return member(&Scene::model, field);
}

/// A choice that is offered only where the rest of the model can go with it.
template <class Value>
Choice offered(QString id, QString label, Value Model::* field, Value value) {
    return {std::move(id), std::move(label), [=](const Scene& scene) {
                Model model = scene.model;
                model.*field = value;
                const bool counts = model.penaltyCounts();
                if (counts && needsGradient(scene))
                    return Tr::tr("A count has no gradient, so it is not offered for descent or for classifiers.");
                if (counts && scene.lab == LabId::IrrelevantFeatures)
                    return Tr::tr("This lab counts inputs itself, and offers only ridge and the lasso.");
                return objectionTo(model);
            }};
}

bool usesBumps(const Scene& scene) {
    return uses(scene, Shared::Basis) && scene.model.basis == Basis::Rbf;
}

/// exp(−γd²) is a bell with standard deviation 1/√(2γ), here in the units of x where the scene alone tells them.
QString widthOfGamma(const Scene& scene) {
    const double width = 1 / std::sqrt(2 * scene.model.gamma);
    if (scene.model.scaling == Scaling::None)
        return Tr::tr("width %1").arg(numberText(width, 2));
    if (scene.model.scaling == Scaling::Range && synthetic(scene))
        return Tr::tr("width %1").arg(numberText(width * scene.data.range().width() / 2, 2));
    return Tr::tr("width %1 in z").arg(numberText(width, 2));
}

NumberKind lambdaKind() {
    NumberKind kind = number(inModel(&Model::lambda), {minLambda, maxLambda},
                             Slider{[](const Scene& scene) { return lambdaRange(scene.model); }, true});
    kind.mayBeZero = true;
    return kind;
}

} // namespace

std::vector<Parameter> modelRows() {
    const auto centresAre = [](Centres centres) {
        return both(usesBumps, [centres](const Scene& scene) { return scene.model.centres == centres; });
    };
    return {
        {"model.basis", Tr::tr("Basis"),
         Tr::tr("The features that the model adds up: powers, Legendre polynomials, or bumps around centres."),
         Section::Model,
         choice(inModel(&Model::basis),
                {{"polynomial", Tr::tr("Polynomial")},
                 {"legendre", Tr::tr("Legendre")},
                 offered("rbf", Tr::tr("RBF"), &Model::basis, Basis::Rbf)},
                3),
         labUses(Shared::Basis)},
        {"model.degree", Tr::tr("Degree d"),
         Tr::tr("The highest power: up to 30, or 200 for Legendre. With several inputs, the highest total degree."),
         Section::Model, number(inModel(&Model::degree), {0, maxLegendreDegree}, Slider{[](const Scene& scene) {
                                    return degreeRange(scene.model);
                                }}),
         both(labUses(Shared::Degree), std::not_fn(usesBumps))},
        {"model.gamma", Tr::tr("γ"), Tr::tr("γ in exp(−γ‖z − μ‖²). A larger γ makes the bumps narrower."),
         Section::Model, number(inModel(&Model::gamma), {minGamma, maxGamma}, logarithmic({minGamma, maxGamma})),
         usesBumps, widthOfGamma},
        {"model.centres", Tr::tr("Centres"),
         Tr::tr("A bump at each distinct training input, on an even grid, or where you place them."), Section::Model,
         choice(inModel(&Model::centres),
                {{"data", Tr::tr("At the data")}, {"grid", Tr::tr("Grid")}, {"manual", Tr::tr("Placed")}}, 3),
         usesBumps},
        {"model.centre_count", Tr::tr("Centres on the grid"), Tr::tr("How many along each input, the ends included."),
         Section::Model, number(inModel(&Model::centreCount), {1, maxCentreCount}, logarithmic({1, 100})),
         centresAre(Centres::Grid)},
        {"model.manual_centres", Tr::tr("Placed at"), Tr::tr("The placed centres, in the data’s own units."),
         Section::Model, ListKind{fieldOf<PointList>(inModel(&Model::manualCentres))}, centresAre(Centres::Manual)},
        {"model.penalty", Tr::tr("Penalty"),
         Tr::tr("What λ multiplies: Σw² (ridge), Σ|w| (lasso), the count of non-zero weights, or the degree used."),
         Section::Penalty,
         choice(inModel(&Model::penalty),
                {{"none", Tr::tr("None")},
                 offered("l2", Tr::tr("Ridge"), &Model::penalty, Penalty::L2),
                 offered("l1", Tr::tr("Lasso"), &Model::penalty, Penalty::L1),
                 offered("l0", Tr::tr("Count"), &Model::penalty, Penalty::L0),
                 offered("degree", Tr::tr("Degree"), &Model::penalty, Penalty::Degree)},
                3),
         labUses(Shared::Penalty)},
        {"model.lambda", Tr::tr("Strength λ"),
         Tr::tr("How much the penalty counts against the summed error. For the lasso, at least 1e-9."),
         Section::Penalty, lambdaKind(),
         [](const Scene& scene) { return uses(scene, Shared::Penalty) && scene.model.penalty != Penalty::None; }},
        {"model.loss", Tr::tr("Loss"),
         Tr::tr("What the fit minimizes: the sum of squared residuals, of their sizes, or the largest one."),
         Section::Advanced,
         choice(inModel(&Model::loss),
                {{"squared", Tr::tr("Squared")},
                 offered("absolute", Tr::tr("Absolute"), &Model::loss, Loss::Absolute),
                 offered("worst-case", Tr::tr("Worst"), &Model::loss, Loss::WorstCase)},
                3),
         labUses(Shared::Loss)},
        {"model.scaling", Tr::tr("Scaling of inputs"),
         Tr::tr("How x becomes z: its range onto −1 to 1, to mean 0 and deviation 1, or not at all."),
         Section::Advanced,
         choice(inModel(&Model::scaling),
                {{"range", Tr::tr("Range")}, {"standard", Tr::tr("Standard")}, {"none", Tr::tr("None")}}, 3),
         labUses(Shared::Basis)},
    };
}

} // namespace fitlab::rows
