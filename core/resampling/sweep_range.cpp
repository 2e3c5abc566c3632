#include "core/resampling/sweep_range.h"

#include "core/data/dataset.h"

namespace fitlab {
namespace {

Interval automaticRange(const Model& model, const Hyperparameter* over, const Dataset& data) {
    Interval range = over->usefulRange(model, data.shape());
    const double present = over->valueIn(model);
    if (over->isCounted()) {
        range.include(present);
    } else if (present > 0) {
        range.include(std::pow(10, std::floor(std::log10(present))));
        range.include(std::pow(10, std::ceil(std::log10(present))));
    }
    const Interval limits = over->limitsFor(model);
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

Sweep sweepOver(const Hyperparameter& hyperparameter, const Model& model, const Dataset& data, const SweepRange& range,
                int perDecade) {
    const Interval automatic = automaticRange(model, &hyperparameter, data);
    const double from = range.from.value_or(automatic.low);
    const double to = range.to.value_or(automatic.high);
    if (perDecade == 0)
        perDecade = data.classes ? 2 : 4;
    return {hyperparameter.withValue(from, model), &hyperparameter,
            hyperparameter.isCounted() ? everyInteger(qRound(from), qRound(to))
                                       : evenInLogarithm(from, to, range.count, perDecade)};
}

} // namespace fitlab
