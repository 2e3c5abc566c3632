#include "core/plots/wording.h"

#include "core/resampling/sweep_errors.h"
#include "core/support/capitalized.h"
#include "core/support/formula_text.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

/// A longer equation is not restated, because no line could show enough of it to be of use.
constexpr Index maxRestatedTerms = 60;

QString scalingText(const InputScale& scale, const QString& name) {
    return scale.unit == 0
               ? "0"
               : differenceText(asTerm(name), scale.unscaled(0), scale.unit) + " / " + numberText(scale.unit, 4);
}

/// With brackets around each that is just an input whose name is a sum.
QStringList asTerms(QStringList names, const Dataset& data) {
    for (QString& name : names)
        name = data.inputNames.contains(name) ? asTerm(name) : name;
    return names;
}

/// Terms are linked to their weights if `linked`.
Equation sumOf(const QString& start, const Vector& weights, const QStringList& names, int digits, bool linked) {
    Equation equation{start, {{numberText(weights(0), digits), linked ? 0 : -1}}, {}};
    for (int j = 1; j < weights.size(); ++j) {
        if (weights(j) != 0)
            equation.terms.push_back(
                {(weights(j) < 0 ? "− " : "+ ") + numberText(std::abs(weights(j)), digits) + " " + names[j],
                 linked ? j : -1});
    }
    return equation;
}

/// Each term wⱼ·φⱼ(x) at its largest, over some of the training rows.
Vector termSizes(const Features& features, const Vector& weights, const Dataset& data) {
    const Matrix design = features.design(data.train.thinned(200).x);
    return design.cwiseAbs().colwise().maxCoeff().transpose().cwiseProduct(weights.cwiseAbs());
}

/// A term that is below the rounding of y everywhere is 0 but for the rounding of the data.
Vector withoutRoundingTerms(const Features& features, const Vector& weights, const Dataset& data) {
    if (features.isBounded())
        return weights;
    const Vector sizes = termSizes(features, weights, data);
    return (sizes.array() < 1e-13 * std::min(sizes.maxCoeff(), data.train.y.lpNorm<Eigen::Infinity>()) &&
            sizes.array() > 0)
        .select(0, weights);
}

/// With as many digits as it takes for terms that cancel to give the fit back.
Equation inDataUnits(const Features& features, const Vector& weights, const Dataset& data, bool linked) {
    QStringList names{"1"};
    for (Index j = 1; j < features.size(); ++j)
        names << features.formulaOf(j, data.inputNames);
    const double lost = std::log10(std::max(1.0, cancellationOf(features, weights, data)));
    const QString start = data.classes ? Tr::tr("score =") : Tr::tr("predicted %1 =").arg(data.targetName);
    return sumOf(start, withoutRoundingTerms(features, weights, data), asTerms(names, data),
                 4 + static_cast<int>(std::min(lost, 13.0)), linked);
}

/// `coefficients` gives the weights of features.inDataUnits().
Equation bothEquations(const Features& features, const Vector& weights, const Dataset& data,
                       const std::function<Vector(const Features&)>& coefficients) {
    const QStringList names = featureNames(features, data);
    Equation equation = sumOf(data.classes ? Tr::tr("score =") : "ŷ =", withoutRoundingTerms(features, weights, data),
                              asTerms(names, data), 3, true);
    const QStringList variables = variableNames(features, data);
    QStringList definitions{features.definition(variables)};
    definitions.removeAll(QString());
    for (int input = 0; input < data.inputCount() && features.size() > 1; ++input) {
        if (!features.scales()[input].isIdentity())
            definitions << variables[input] + " = " + scalingText(features.scales()[input], data.inputNames[input]);
    }
    equation.definitions = definitions.join(",  ");

    const auto plain = features.size() > maxRestatedTerms ? nullptr : features.inDataUnits();
    if (plain && featureNames(*plain, data) != names)
        equation.restated = {inDataUnits(*plain, coefficients(*plain), data, false)};
    else if (!plain && variables != data.inputNames && features.size() <= maxRestatedTerms)
        equation.restated = {inDataUnits(features, weights, data, true)};
    // With no second line, the first is the one that homework is checked against.
    if (equation.restated.empty() && variables == data.inputNames)
        equation.terms =
            (plain ? inDataUnits(features, weights, data, true)
                   : sumOf({}, withoutRoundingTerms(features, weights, data), asTerms(names, data), 4, true))
                .terms;
    return equation;
}

} // namespace

QStringList variableNames(const Features& features, const Dataset& data) {
    QStringList names = data.inputNames;
    for (int input = 0; input < names.size(); ++input) {
        if (!features.scales()[input].isIdentity() && !data.labelledInputs.empty())
            names[input] = "z(" + names[input] + ')';
        else if (!features.scales()[input].isIdentity())
            names[input] = names.size() == 1 ? "z" : "z" + subscript(input + 1);
    }
    return names;
}

QString scalingInWords(Scaling scaling) {
    return scaling == Scaling::Standard ? Tr::tr("scaled to mean 0 and standard deviation 1")
                                        : Tr::tr("scaled to run from −1 to 1");
}

QStringList variablesKey(Scaling scaling, const Features& features, const Dataset& data) {
    const QString how = scalingInWords(scaling);
    const QStringList variables = variableNames(features, data);
    if (variables == data.inputNames)
        return {};
    if (variables.size() == 1)
        return {Tr::tr("%1 is %2, %3.").arg(variables.front(), data.inputNames.front(), how)};
    if (!data.labelledInputs.empty())
        return {Tr::tr("z( ) is an input, %1.").arg(how)};
    if (variables.size() > 8)
        return {Tr::tr("z₁, z₂, … are the inputs in their order, each %1.").arg(how)};
    return {Tr::tr("%1 are %2, each %3.").arg(variables.join(", "), data.inputNames.join(", "), how)};
}

QStringList titlesOfFit(const Model& model, const Dataset& data, bool withOtherModels) {
    const QString points = numberText(static_cast<double>(data.train.size()), 7);
    QString subject = data.train.size() == 1 ? Tr::tr("1 point") : Tr::tr("%1 points").arg(points);
    if (!data.tableRows.empty() && !data.classes)
        subject = data.inputCount() == 1 ? Tr::tr("%1 against %2").arg(data.targetName, data.inputNames.front())
                                         : Tr::tr("%1 rows").arg(points);
    const QString several = Tr::tr("Models fitted to %1").arg(subject);
    if (withOtherModels)
        return {several};
    const QString name = capitalized(model.name());
    return {Tr::tr("%1, fitted to %2").arg(name, subject), several, name};
}

QStringList featureNames(const Features& features, const Dataset& data) {
    const QStringList variables = variableNames(features, data);
    QStringList names{"1"};
    for (Index j = 1; j < features.size(); ++j)
        names << features.nameOf(j, variables);
    return names;
}

QStringList coefficientNames(const Features& features, const Dataset& data) {
    const auto plain = features.inDataUnits();
    QStringList names = featureNames(plain ? *plain : features, data);
    names.front() = "intercept";
    return names;
}

QString weightName(const Features& features, const Dataset& data, int weight) {
    if (weight == 0)
        return Tr::tr("w₀, the intercept");
    return Tr::tr("w%1, the weight of %2")
        .arg(subscript(weight), features.nameOf(weight, variableNames(features, data)));
}

double cancellationOf(const Features& features, const Vector& weights, const Dataset& data) {
    const Vector sizes = termSizes(features, weights, data);
    const double spread = data.classes ? 1 : std::sqrt(varianceOf(data.train.y));
    return spread > 0 && sizes.size() > 1 ? sizes.tail(sizes.size() - 1).maxCoeff() / spread : 0;
}

Equation equationOf(const FitResult& fit, const Dataset& data) {
    return bothEquations(fit.fits.features(), fit.weights, data,
                         [&fit](const Features&) -> Vector { return *fit.fits.coefficients(); });
}

Equation equationOf(const Features& features, const Vector& weights, const Dataset& data) {
    return bothEquations(features, weights, data, [&](const Features& plain) -> Vector {
        return features.rewritten({Matrix(weights), weights, {}}, plain);
    });
}

QString errorText(double error, const Dataset& data) {
    if (data.classes && data.classes->measure == ClassMeasure::Mistakes)
        return percentText(error);
    return scoreText(error <= roundingLevelOf(data.train) ? 0 : error);
}

QString byErrorMeasure(const Dataset& data, const QString& mse, const QString& errorRate, const QString& logLoss) {
    if (!data.classes)
        return mse;
    return data.classes->measure == ClassMeasure::Mistakes ? errorRate : logLoss;
}

Score errorScore(const QString& label, double error, const Dataset& data, Role role, Measure measure) {
    return {label, errorText(error, data), role, measure, error};
}

Reading errorReading(Measure measure, double error, const Dataset& data) {
    return {measure, error, errorText(error, data)};
}

Reading plainReading(Measure measure, double value) {
    return {measure, value, numberText(value)};
}

std::vector<Score> errorScores(double train, double test, const Dataset& data) {
    const QString training = byErrorMeasure(data, Tr::tr("Training error (MSE)"), Tr::tr("Training error rate"),
                                            Tr::tr("Training log loss"));
    const QString testing =
        byErrorMeasure(data, Tr::tr("Test error (MSE)"), Tr::tr("Test error rate"), Tr::tr("Test log loss"));
    std::vector<Score> scores{given(errorScore(training, train, data, Role::Training, measures::trainError)),
                              secret(errorScore(testing, test, data, Role::Test, measures::testError))};
    if (data.noiseFloor)
        scores.push_back(given(scoreOf(Tr::tr("Noise floor σ²"), *data.noiseFloor, Role::Noise, measures::noise)));
    return scores;
}

} // namespace fitlab
