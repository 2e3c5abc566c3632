#include "core/models/penalty.h"

namespace fitlab {

Hyperparameter lambdaHyperparameter(Interval (*usefulRange)(const Model&, const DataShape&), double lowest) {
    return {.id = "lambda",
            .key = "model.lambda",
            .setting = &Model::lambda,
            .name = "λ",
            .text = [](double value) { return Phrase("λ = %1").arg(numberText(value, 2)); },
            .absence = Tr::tr("Choose a penalty first."),
            .limits = {lowest, lambdaLimits.high},
            .usefulRange = usefulRange,
            .largerIsMoreFlexible = false,
            .direction = Tr::tr("larger is simpler"),
            .beyondLimits = Tr::tr("It can also be 0.")};
}

Interval usefulLambdas(const DataShape& data, const Interval& range, int power) {
    if (data.hasClasses)
        return {1e-6, 1e2};
    const double decades = data.targetVariance > 0 ? std::round(std::log10(data.targetVariance) / 2) : 0;
    return {range.low * std::pow(10, power * decades), range.high * std::pow(10, power * decades)};
}

int nonZeroCount(const Vector& weights) {
    return static_cast<int>((weights.tail(weights.size() - 1).array() != 0).count());
}

} // namespace fitlab
