#include "core/plots/wording.h"

#include "core/resampling/sweep_errors.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

bool isUnscaled(const InputScale& scale) {
    return scale.unit == 1 && scale.origin + scale.shift == 0;
}

/// The input's own name where scaling leaves it as it is, and z otherwise.
QString variableName(const FeatureMap& features, const Dataset& data, int input) {
    if (isUnscaled(features.scales()[input]))
        return data.inputNames[input];
    return data.inputCount() == 1 ? "z" : "z" + subscript(input + 1);
}

QString termName(const Term& term, const FeatureMap& features, const Dataset& data) {
    QStringList factors;
    for (const auto& [input, degree] : term) {
        const QString variable = variableName(features, data, input);
        if (features.basis() == Basis::Legendre)
            factors << "P" + subscript(degree) + "(" + variable + ")";
        else
            factors << (degree == 1 ? variable : variable + superscript(degree));
    }
    return term.empty() ? "1" : factors.join("·");
}

QString scalingText(const InputScale& scale, const QString& name) {
    if (scale.unit == 0)
        return "0";
    const double centre = scale.origin + scale.shift;
    const int digits = 4 + static_cast<int>(std::log10(std::max(1.0, std::abs(centre) / scale.unit)));
    const QString shifted =
        "(" + name + (centre < 0 ? " + " : " − ") + numberText(std::abs(centre), std::min(digits, 17)) + ")";
    return (std::abs(centre) < 1e-12 * scale.unit ? name : shifted) + " / " + numberText(scale.unit, 4);
}

} // namespace

QString sweptName(Swept over) {
    switch (over) {
    case Swept::Gamma: return "γ";
    case Swept::Lambda: return "λ";
    case Swept::CentreCount: return Tr::tr("centres");
    default: return Tr::tr("degree");
    }
}

QString settingText(Swept over, double value) {
    if (over == Swept::Degree)
        return Tr::tr("degree %1").arg(value);
    if (over == Swept::CentreCount)
        return Tr::tr("a grid of %1").arg(value);
    return sweptName(over) + " = " + numberText(value, 2);
}

QString penaltyName(Penalty penalty) {
    switch (penalty) {
    case Penalty::L2: return Tr::tr("ridge");
    case Penalty::L1: return Tr::tr("lasso");
    case Penalty::L0: return Tr::tr("count penalty");
    case Penalty::Degree: return Tr::tr("degree penalty");
    default: return Tr::tr("no penalty");
    }
}

QString modelName(const Model& model, bool nameLoss) {
    QStringList parts;
    if (model.basis == Basis::Rbf) {
        parts << Tr::tr("RBF %1").arg(settingText(Swept::Gamma, model.gamma));
        if (model.centres == Centres::Grid)
            parts << Tr::tr("grid of %1").arg(model.centreCount);
    } else {
        const QString degree = settingText(Swept::Degree, model.degree);
        parts << (model.basis == Basis::Legendre ? Tr::tr("Legendre %1").arg(degree) : degree);
    }
    if (model.strength() > 0)
        parts << penaltyName(model.penalty) + " " + settingText(Swept::Lambda, model.lambda);
    if (model.loss != Loss::Squared || nameLoss) {
        const std::array names{Tr::tr("squared"), Tr::tr("absolute"), Tr::tr("worst-case")};
        parts << names.at(static_cast<int>(model.loss));
    }
    if (model.scaling != Scaling::Range && model.basis != Basis::Rbf && model.strength() > 0)
        parts << (model.scaling == Scaling::None ? Tr::tr("unscaled") : Tr::tr("standardized"));
    return parts.join(", ");
}

QStringList featureNames(const FeatureMap& features, const Dataset& data) {
    QStringList names{"1"};
    for (int j = 1; j < features.size(); ++j)
        names << (features.basis() == Basis::Rbf ? "φ" + subscript(j) : termName(features.terms()[j], features, data));
    return names;
}

Equation equationOf(const FeatureMap& features, const Vector& weights, const Dataset& data) {
    Equation equation{"ŷ =", {{numberText(weights(0)), 0}}, {}};
    const QStringList names = featureNames(features, data);
    for (int j = 1; j < weights.size(); ++j) {
        if (weights(j) != 0)
            equation.terms.push_back(
                {(weights(j) < 0 ? "− " : "+ ") + numberText(std::abs(weights(j))) + " " + names[j], j});
    }
    QStringList definitions;
    if (features.basis() == Basis::Rbf) {
        definitions << (data.inputCount() == 1 ? "φⱼ = exp(−γ(" + variableName(features, data, 0) + " − μⱼ)²)"
                                               : "φⱼ = exp(−γ‖z − μⱼ‖²)");
    }
    for (int input = 0; input < data.inputCount() && features.size() > 1; ++input) {
        if (!isUnscaled(features.scales()[input]))
            definitions << variableName(features, data, input) + " = " +
                               scalingText(features.scales()[input], data.inputNames[input]);
    }
    equation.definitions = definitions.join(",  ");
    return equation;
}

QString errorText(double error, const Dataset& data) {
    if (data.classes && data.classes->measure == ClassMeasure::Mistakes)
        return percentText(error);
    return scoreText(error <= roundingLevelOf(data.train) ? 0 : error);
}

Reading errorReading(Measure measure, double error, const Dataset& data) {
    return {measure, error, errorText(error, data)};
}

Reading plainReading(Measure measure, double value) {
    return {measure, value, numberText(value)};
}

std::vector<Score> errorScores(double train, double test, const Dataset& data) {
    std::vector<Score> scores{
        {Tr::tr("Training error"), errorText(train, data), Role::Training, Measure::TrainError, train},
        {Tr::tr("Test error"), errorText(test, data), Role::Test, Measure::TestError, test}};
    if (data.noiseFloor)
        scores.push_back(
            {Tr::tr("Noise floor σ²"), scoreText(*data.noiseFloor), Role::Noise, Measure::Noise, *data.noiseFloor});
    return scores;
}

} // namespace fitlab
