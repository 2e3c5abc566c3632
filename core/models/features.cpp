#include "core/models/features.h"

#include "core/numerics/solvers/ladder.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

InputScale learnScale(Scaling scaling, const TrainingInputs& inputs, Index input) {
    if (scaling == Scaling::None)
        return {};
    if (scaling == Scaling::Range) {
        const Interval range = inputs.rangeOf(input);
        return {.origin = range.low, .shift = range.width() / 2, .unit = range.width() / 2};
    }
    // Measured from one of its own values, a constant input has a deviation of exactly 0.
    const double origin = inputs.x(0, input);
    const Eigen::ArrayXd offsets = inputs.x.col(input).array() - origin;
    const double mean = offsets.mean();
    // Dividing by a power of two changes no digit, and keeps the squares of tiny inputs from vanishing.
    const double largest = offsets.abs().maxCoeff();
    const double size = largest > 0 ? std::ldexp(1.0, std::ilogb(largest)) : 1;
    return {.origin = origin, .shift = mean, .unit = size * std::sqrt(((offsets - mean) / size).square().mean())};
}

} // namespace

Features::Features(Scaling scaling, const TrainingInputs& inputs) {
    for (Index input = 0; input < inputs.x.cols(); ++input)
        m_scales.push_back(learnScale(scaling, inputs, input));
}

Matrix Features::rewritten(const PreciseWeights& weights, const Features& /*other*/) const {
    return weights.rounded;
}

void requireFeatureCount(double count, const QString& remedy) {
    if (count > maxFeatures)
        throw InputError(Tr::tr("This model has %1 features, and the limit is %2. %3")
                             .arg(numberText(count, 7), numberText(maxFeatures), remedy));
}

} // namespace fitlab
