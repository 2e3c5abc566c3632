#include "core/resampling/sweep_range.h"

#include "core/scene/rules.h"

namespace fitlab {
namespace {

/// As far as the data can tell degrees apart, and no further than a few hundred terms.
int usefulDegree(const Dataset& data) {
    const int wanted = static_cast<int>(std::clamp<Index>(data.train.size() - 1, 4, data.classes ? 9 : 15));
    const double mostTerms = std::clamp(2.0 * static_cast<double>(data.train.size()), 30.0, 300.0);
    for (int degree = 1; degree < wanted; ++degree) {
        if (polynomialTermCount(static_cast<int>(data.inputCount()), degree + 1) > mostTerms)
            return degree;
    }
    return wanted;
}

Interval usefulRange(const Model& model, Swept over, const Dataset& data) {
    if (over == Swept::Degree)
        return {0, 1.0 * usefulDegree(data)};
    if (over == Swept::CentreCount)
        return {1,
                std::max(2.0, std::floor(std::min(30.0, std::pow(300, 1.0 / static_cast<double>(data.inputCount())))))};
    if (over == Swept::Lambda && data.classes)
        return {1e-6, 1e2};
    if (over == Swept::Lambda) {
        const double variance = varianceOf(data.train.y);
        // A count is weighed against squared errors, and Σ|w| against errors.
        const double decades = variance > 0 ? std::round(std::log10(variance) / 2) : 0;
        if (model.penalty == Penalty::L2)
            return {1e-9, 1e3};
        if (model.penalty == Penalty::L1)
            return {1e-6 * std::pow(10, decades), 1e2 * std::pow(10, decades)};
        return {1e-4 * std::pow(100, decades), 1e2 * std::pow(100, decades)};
    }
    const double halfWidth = model.scaling == Scaling::None && data.span().width() > 0 ? data.span().width() / 2 : 1;
    const double unit = std::pow(10, -std::round(2 * std::log10(halfWidth)));
    return {1e-2 * unit, 1e4 * unit};
}

Interval automaticRange(const Model& model, Swept over, const Dataset& data) {
    Interval range = usefulRange(model, over, data);
    const double present = sweptValue(model, over);
    if (isCounted(over)) {
        range.include(present);
    } else if (present > 0) {
        range.include(std::pow(10, std::floor(std::log10(present))));
        range.include(std::pow(10, std::ceil(std::log10(present))));
    }
    const Interval limits = sweepLimits(model, over);
    return {limits.clamp(range.low), limits.clamp(range.high)};
}

std::vector<double> everyInteger(int from, int to) {
    std::vector<double> values;
    for (int step = 0; step <= std::abs(to - from); ++step)
        values.push_back(from + (to < from ? -step : step));
    return values;
}

std::vector<double> evenInLogarithm(double from, double to, std::optional<int> wanted, int perDecade) {
    const Interval exponents{std::log10(from), std::log10(to)};
    const int count = wanted.value_or(qRound(perDecade * std::abs(exponents.width())) + 1);
    std::vector<double> values{from};
    for (int step = 1; step < count; ++step)
        values.push_back(step == count - 1 ? to : std::pow(10, exponents.low + exponents.width() * step / (count - 1)));
    return values;
}

} // namespace

Model Sweep::modelAt(Index step) const {
    return withSweptValue(model, over, values[step]);
}

Sweep sweepOf(const Scene& scene, const Dataset& data) {
    const Swept over = sweptIn(scene);
    const SweepOptions options = sweepBoundsApply(scene) ? scene.sweep : SweepOptions{};
    const Interval automatic = automaticRange(scene.model, over, data);
    const double from = options.from.value_or(automatic.low);
    const double to = options.to.value_or(automatic.high);
    // The corners of a path of weights need a finer sweep than an error curve does.
    const int perDecade = scene.lab == LabId::Regularization ? 10 : (data.classes ? 2 : 4);
    return {withSweptValue(scene.model, over, from), over,
            isCounted(over) ? everyInteger(qRound(from), qRound(to))
                            : evenInLogarithm(from, to, options.count, perDecade),
            data.classes};
}

Sweep sweepOf(const Model& model, std::optional<Classifying> classes) {
    const Swept over = model.basis == Basis::Rbf ? Swept::Gamma : Swept::Degree;
    return {model, over, {sweptValue(model, over)}, std::move(classes)};
}

} // namespace fitlab
