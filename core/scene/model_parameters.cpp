#include "core/models/bases/custom.h"
#include "core/models/bases/fourier.h"
#include "core/models/bases/spline.h"
#include "core/models/centred_features.h"
#include "core/models/penalty.h"
#include "core/models/polynomial_features.h"
#include "core/scene/parameter_rows.h"
#include "core/scene/rules.h"
#include "core/support/bidi_text.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab::rows {
namespace {

template <class Value>
auto inModel(Value Model::* field) {
    return member(&Scene::model, field);
}

/// "x1 = TV, x2 = Radio": what a table's inputs are called in the user's own features.
QString inputSymbols(const Scene& scene) {
    constexpr qsizetype maxListed = 12;
    const QStringList names = scene.data.table ? isolated(scene.data.table->inputNames) : QStringList();
    if (names.size() == 1)
        return names.front() == "x" ? QString() : "x = " + names.front();
    QStringList symbols;
    for (qsizetype input = 0; input < std::min(names.size(), maxListed); ++input)
        symbols << QString("x%1 = ").arg(input + 1) + names[input];
    return symbols.join(", ") + (names.size() > maxListed ? ", …" : "");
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
ChoiceKind offeredAmong(const std::vector<const Kind*>& all, const Kind* Model::* field) {
    return choiceAmong(inModel(field), all,
                       [field](const Kind* kind) { return offered(kind->id, kind->label, field, kind); });
}

Condition basisHasHyperparameter(const QString& id) {
    return [id](const Scene& scene) { return uses(scene, Shared::Basis) && scene.model.hyperparameter(id); };
}

/// Spans the limits of the model's hyperparameter with this id, or `otherwise` when it has none.
Slider sliderOfHyperparameter(const QString& id, const Interval& otherwise, bool isLogarithmic) {
    return {[=](const Scene& scene) {
                const Hyperparameter* hyperparameter = scene.model.hyperparameter(id);
                return hyperparameter ? hyperparameter->limitsFor(scene.model) : otherwise;
            },
            isLogarithmic};
}

bool usesCentres(const Scene& scene) {
    return uses(scene, Shared::Basis) && scene.model.basis->hasCentres;
}

/// In the units of x where the scene alone tells them.
QString widthOfGamma(const Scene& scene) {
    const Hyperparameter* hyperparameter = scene.model.hyperparameter("gamma");
    if (!hyperparameter)
        return {};
    const double width = hyperparameter->width(scene.model.gamma);
    if (scene.model.scaling == Scaling::None)
        return Tr::tr("width %1").arg(numberText(width, 2));
    if (scene.model.scaling == Scaling::Range && synthetic(scene))
        return Tr::tr("width %1").arg(numberText(width * scene.data.range().width() / 2, 2));
    return Tr::tr("width %1 in z").arg(numberText(width, 2));
}

NumberKind lambdaKind() {
    NumberKind kind =
        number(inModel(&Model::lambda), lambdaLimits, sliderOfHyperparameter("lambda", lambdaLimits, true));
    kind.mayBeZero = true;
    return kind;
}

Condition usesBasis(const Basis* basis) {
    return both(labUses(Shared::Basis), is(inModel(&Model::basis), basis));
}

/// The settings of the bases that work on the unscaled inputs.
std::vector<Parameter> unscaledBasisRows() {
    const Condition isSpline = usesBasis(splineBasis());
    return {
        {"model.spline_degree", Tr::tr("Degree of the pieces"),
         Tr::tr("0 gives steps, 1 straight pieces, and 3 a cubic spline."), Section::Model,
         number(inModel(&Model::splineDegree), {0, 3}, linear({0, 3})), isSpline},
        {"model.knots", Tr::tr("Knots"),
         Tr::tr("Where the pieces meet: evenly over the range, at quantiles of the training inputs, or where you place "
                "them. For steps also the cuts of a regression tree, added one at a time, or the best cuts."),
         Section::Model,
         choice(inModel(&Model::knots),
                {{"even", Tr::tr("Evenly spaced")},
                 {"quantile", Tr::tr("At quantiles")},
                 {"manual", Tr::tr("Placed")},
                 offered("greedy", Tr::tr("Greedy cuts (a tree)"), &Model::knots, Knots::Greedy),
                 offered("best", Tr::tr("Best cuts"), &Model::knots, Knots::Best)}),
         isSpline},
        {"model.knot_count", Tr::tr("Number of knots"), Tr::tr("How many knots lie inside the range."), Section::Model,
         number(inModel(&Model::knotCount), {0, maxKnots}, linear({0, 30})), basisHasHyperparameter("knots")},
        {"model.manual_knots", Tr::tr("Placed at"), Tr::tr("The placed knots, in the data’s own units."),
         Section::Model, numberList(inModel(&Model::manualKnots)),
         both(isSpline, is(inModel(&Model::knots), Knots::Manual))},
        {"model.natural", Tr::tr("Natural spline"),
         Tr::tr("A cubic spline with no curvature at the ends of the range, which goes on straight beyond them."),
         Section::Model, flag(inModel(&Model::natural)), both(isSpline, is(inModel(&Model::splineDegree), 3))},
        {"model.period", Tr::tr("Period T"),
         Tr::tr("The length of one cycle, in the data’s own units. Automatic is the width of the range."),
         Section::Model, number(inModel(&Model::period), {1 / maxMagnitude, maxMagnitude}), usesBasis(fourierBasis())},
        {"model.features", Tr::tr("Features"),
         Tr::tr("Formulas separated by semicolons, such as x; sin(x). With several inputs, write x1, x2 and so on."),
         Section::Model, text(inModel(&Model::formulas)), usesBasis(customBasis()), inputSymbols},
        {"model.feature_count", Tr::tr("Features in use"),
         Tr::tr("How many of your formulas are used, from the first. Automatic is all."), Section::Model,
         number(inModel(&Model::formulaCount), {0, maxFormulas},
                sliderOfHyperparameter("features", {0, maxFormulas}, false)),
         basisHasHyperparameter("features")},
    };
}

} // namespace

std::vector<Parameter> modelRows() {
    const auto hasDegree = [](const Scene& scene) {
        return !uses(scene, Shared::Basis) || scene.model.hyperparameter("degree");
    };
    std::vector<Parameter> all{
        {"model.basis", Tr::tr("Basis"),
         Tr::tr("The family of features that the model multiplies by weights and adds up."), Section::Model,
         offeredAmong(bases(), &Model::basis), labUses(Shared::Basis)},
        {"model.degree", Tr::tr("Degree d"),
         Tr::tr("The highest power: up to 30, or 200 for Legendre. With several inputs, the highest total degree."),
         Section::Model,
         number(inModel(&Model::degree), {0, maxLegendreDegree},
                sliderOfHyperparameter("degree", {0, maxPolynomialDegree}, false)),
         both(labUses(Shared::Degree), hasDegree)},
        {"model.gamma", Tr::tr("γ"),
         Tr::tr("How sharp each feature is. A larger γ makes it change over a shorter distance."), Section::Model,
         number(inModel(&Model::gamma), gammaLimits, logarithmic(gammaLimits)), basisHasHyperparameter("gamma"),
         widthOfGamma},
        {"model.centres", Tr::tr("Centres"),
         Tr::tr("A feature at each distinct training input, on an even grid, or where you place them."), Section::Model,
         choice(inModel(&Model::centres),
                {{"data", Tr::tr("At the data")}, {"grid", Tr::tr("Grid")}, {"manual", Tr::tr("Placed")}}, 3),
         usesCentres},
        {"model.centre_count", Tr::tr("Centres on the grid"), Tr::tr("How many along each input, the ends included."),
         Section::Model, number(inModel(&Model::centreCount), {1, maxCentreCount}, logarithmic({1, 100})),
         basisHasHyperparameter("centres")},
        {"model.manual_centres", Tr::tr("Placed at"), Tr::tr("The placed centres, in the data’s own units."),
         Section::Model, ListKind{fieldOf<PointList>(inModel(&Model::manualCentres))},
         both(usesCentres, is(inModel(&Model::centres), Centres::Manual))},
        {"model.penalty", Tr::tr("Penalty"),
         Tr::tr("What λ multiplies: Σw² (ridge), Σ|w| (lasso), the number of non-zero weights, or the highest power "
                "used."),
         Section::Penalty, offeredAmong(penalties(), &Model::penalty), labUses(Shared::Penalty)},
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
         [](const Scene& scene) { return uses(scene, Shared::Basis) && scene.model.basis->isScaled(); }},
    };
    const auto afterBases = std::ranges::find(all, Section::Penalty, &Parameter::section);
    std::ranges::move(unscaledBasisRows(), std::inserter(all, afterBases));
    return all;
}

} // namespace fitlab::rows
