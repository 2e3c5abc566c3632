#include "core/models/centred_features.h"
#include "core/models/penalty.h"
#include "core/models/polynomial_features.h"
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
                if (!uses(scene, Shared::Loss))
                    model.loss = Loss::Squared;
                const bool counts = model.penalty->counts();
                if (counts && needsGradient(scene))
                    return Tr::tr("A count has no gradient, so it is not offered for descent or for classifiers.");
                if (counts && !scene.lab->objectionToCounts.isEmpty())
                    return scene.lab->objectionToCounts;
                if (model.basis != scene.model.basis && !model.basis->objectionTo(inputCount(scene)).isEmpty())
                    return model.basis->objectionTo(inputCount(scene));
                return model.objection();
            }};
}

/// A choice among the bases or the penalties.
template <class Kind>
ChoiceKind offeredAmong(const std::vector<const Kind*>& all, const Kind* Model::* field, int buttonsPerRow = 0) {
    return choiceAmong(
        inModel(field), all, [field](const Kind* kind) { return offered(kind->id, kind->label, field, kind); },
        buttonsPerRow);
}

Condition basisHasDial(const QString& id) {
    return [id](const Scene& scene) { return uses(scene, Shared::Basis) && scene.model.dial(id); };
}

/// Spans the limits of the model's dial with this id, or `otherwise` when it has none.
Slider sliderOfDial(const QString& id, const Interval& otherwise, bool isLogarithmic) {
    return {[=](const Scene& scene) {
                const Dial* dial = scene.model.dial(id);
                return dial ? dial->limits : otherwise;
            },
            isLogarithmic};
}

bool usesCentres(const Scene& scene) {
    return uses(scene, Shared::Basis) && scene.model.basis->hasCentres;
}

/// In the units of x where the scene alone tells them.
QString widthOfGamma(const Scene& scene) {
    const Dial* dial = scene.model.dial("gamma");
    if (!dial)
        return {};
    const double width = dial->width(scene.model.gamma);
    if (scene.model.scaling == Scaling::None)
        return Tr::tr("width %1").arg(numberText(width, 2));
    if (scene.model.scaling == Scaling::Range && synthetic(scene))
        return Tr::tr("width %1").arg(numberText(width * scene.data.range().width() / 2, 2));
    return Tr::tr("width %1 in z").arg(numberText(width, 2));
}

NumberKind lambdaKind() {
    NumberKind kind = number(inModel(&Model::lambda), lambdaLimits, sliderOfDial("lambda", lambdaLimits, true));
    kind.mayBeZero = true;
    return kind;
}

} // namespace

std::vector<Parameter> modelRows() {
    const auto hasDegree = [](const Scene& scene) { return !uses(scene, Shared::Basis) || scene.model.dial("degree"); };
    return {
        {"model.basis", Tr::tr("Basis"),
         Tr::tr("The family of features that the model multiplies by weights and adds up."), Section::Model,
         offeredAmong(bases(), &Model::basis), labUses(Shared::Basis)},
        {"model.degree", Tr::tr("Degree d"),
         Tr::tr("The highest power: up to 30, or 200 for Legendre. With several inputs, the highest total degree."),
         Section::Model,
         number(inModel(&Model::degree), {0, maxLegendreDegree},
                sliderOfDial("degree", {0, maxPolynomialDegree}, false)),
         both(labUses(Shared::Degree), hasDegree)},
        {"model.gamma", Tr::tr("γ"),
         Tr::tr("How sharp each feature is. A larger γ makes it change over a shorter distance."), Section::Model,
         number(inModel(&Model::gamma), gammaLimits, logarithmic(gammaLimits)), basisHasDial("gamma"), widthOfGamma},
        {"model.centres", Tr::tr("Centres"),
         Tr::tr("A feature at each distinct training input, on an even grid, or where you place them."), Section::Model,
         choice(inModel(&Model::centres),
                {{"data", Tr::tr("At the data")}, {"grid", Tr::tr("Grid")}, {"manual", Tr::tr("Placed")}}, 3),
         usesCentres},
        {"model.centre_count", Tr::tr("Centres on the grid"), Tr::tr("How many along each input, the ends included."),
         Section::Model, number(inModel(&Model::centreCount), {1, maxCentreCount}, logarithmic({1, 100})),
         basisHasDial("centres")},
        {"model.manual_centres", Tr::tr("Placed at"), Tr::tr("The placed centres, in the data’s own units."),
         Section::Model, ListKind{fieldOf<PointList>(inModel(&Model::manualCentres))},
         both(usesCentres, is(inModel(&Model::centres), Centres::Manual))},
        {"model.penalty", Tr::tr("Penalty"),
         Tr::tr("What λ multiplies: Σw² (ridge), Σ|w| (lasso), the number of non-zero weights, or the highest power "
                "used."),
         Section::Penalty, offeredAmong(penalties(), &Model::penalty, 3), labUses(Shared::Penalty)},
        {"model.lambda", Tr::tr("Strength λ"),
         Tr::tr("How much the penalty counts against the summed error. For the lasso, at least 1e-9."),
         Section::Penalty, lambdaKind(),
         [](const Scene& scene) { return uses(scene, Shared::Penalty) && scene.model.hasPenalty(); }},
        {"model.loss", Tr::tr("Loss"),
         Tr::tr("What the fit minimizes: the sum of squared residuals, of their sizes, or the largest one."),
         Section::Advanced,
         choice(inModel(&Model::loss),
                {{"squared", Tr::tr("Squared")},
                 offered("absolute", Tr::tr("Absolute"), &Model::loss, Loss::Absolute),
                 offered("worst-case", Tr::tr("Worst case"), &Model::loss, Loss::WorstCase)},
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
