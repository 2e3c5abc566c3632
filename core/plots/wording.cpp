#include "core/plots/wording.h"

#include "core/resampling/sweep_errors.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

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

QStringList variableNames(const Features& features, const Dataset& data) {
    QStringList names = data.inputNames;
    for (int input = 0; input < names.size(); ++input) {
        if (!features.scales()[input].isIdentity())
            names[input] = names.size() == 1 ? "z" : "z" + subscript(input + 1);
    }
    return names;
}

QStringList featureNames(const Features& features, const Dataset& data) {
    const QStringList variables = variableNames(features, data);
    QStringList names{"1"};
    for (Index j = 1; j < features.size(); ++j)
        names << features.nameOf(j, variables);
    return names;
}

Equation equationOf(const Features& features, const Vector& weights, const Dataset& data) {
    Equation equation{"ŷ =", {{numberText(weights(0)), 0}}, {}};
    const QStringList names = featureNames(features, data);
    for (int j = 1; j < weights.size(); ++j) {
        if (weights(j) != 0)
            equation.terms.push_back(
                {(weights(j) < 0 ? "− " : "+ ") + numberText(std::abs(weights(j))) + " " + names[j], j});
    }
    const QStringList variables = variableNames(features, data);
    QStringList definitions{features.definition(variables)};
    definitions.removeAll(QString());
    for (int input = 0; input < data.inputCount() && features.size() > 1; ++input) {
        if (!features.scales()[input].isIdentity())
            definitions << variables[input] + " = " + scalingText(features.scales()[input], data.inputNames[input]);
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
