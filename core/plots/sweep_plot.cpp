#include "core/plots/sweep_plot.h"

#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

/// The scale on which errors are judged: the variance of y, or failing that its size.
double targetVariance(const Dataset& data) {
    const Vector& y = data.test.size() > data.train.size() ? data.test.y : data.train.y;
    const double variance = varianceOf(y);
    return variance > roundingLevelOf(data.train) + 1e-250 ? variance : std::max(1.0, 1e-6 * y.array().square().mean());
}

} // namespace

Figure sweepFigure(const PlotInfo& info, const Sweep& sweep) {
    Figure figure = info.figure();
    figure.title.replace(Tr::tr("complexity"), sweep.over->name);
    const Interval values = Interval::around(sweep.values);
    figure.x = {.label = sweep.over->name, .hold = Hold::Grow, .wholeNumbers = sweep.over->isCounted()};
    if (sweep.over->isCounted() && values.width() > 60) {
        // What happens near the number of points would be a sliver of a linear axis.
        figure.x.scale = Scale::SignedLog;
        figure.x.unit = 6;
        figure.x.range = {0.94 * values.low - 0.6, 1.1 * values.high};
    } else if (sweep.over->isCounted()) {
        const double margin = std::max(0.6, 0.03 * values.width());
        figure.x.range = {values.low - margin, values.high + margin};
    } else {
        const double margin = std::max(1.2, std::pow(values.high / values.low, 0.03));
        figure.x.range = {values.low / margin, values.high * margin};
        figure.x.scale = Scale::Log;
        figure.x.label += "  (" + sweep.over->direction + ')';
    }
    return figure;
}

Rule sweepMarker(const Sweep& sweep, const Model& model) {
    const double value = sweep.over->valueIn(model);
    const auto move = [over = sweep.over, values = Interval::around(sweep.values)](Scene& scene, const Grab& grab) {
        const double wanted = over->isCounted() ? grab.x : roundedToDigits(grab.x, 2);
        if (const Hyperparameter* hyperparameter = scene.model.hyperparameter(over->id))
            scene.model = hyperparameter->withValue(hyperparameter->limits.clamp(values.clamp(wanted)), scene.model);
    };
    return {unlisted(numberText(value), Role::Model), value, true, move};
}

Line sweepLine(const Series& series, const Sweep& sweep, Values y) {
    return {series, sweep.values, std::move(y), sweep.over->isCounted() && sweep.size() <= 32};
}

Axis errorAxis(const Values& heldOut, const Dataset& data) {
    if (!data.classes)
        return squaredErrorAxis(heldOut, targetVariance(data), data.noiseFloor.value_or(0));
    const Interval all = Interval::around(heldOut);
    if (data.classes->measure == ClassMeasure::Mistakes) {
        const double top = all.empty() ? 1 : std::max(0.1, 1.12 * all.high);
        return squeezedToHold({Tr::tr("error rate"), {-0.02 * top, std::min(top, 0.03 + 12 * std::max(all.low, 0.03))}},
                              heldOut);
    }
    const double best = all.empty() ? 1 : std::clamp(all.low, 1e-3, 1e6);
    return squeezedToHold({Tr::tr("log loss"), {best / 8, std::min(std::max(4.0, 10 * best), 300 * best)}, Scale::Log},
                          heldOut);
}

Axis squaredErrorAxis(const Values& heldOut, double variance, double noiseFloor) {
    const Interval all = Interval::around(heldOut);
    const double best = all.empty() ? variance : std::min(all.low, 1e250);
    const double floor = noiseFloor > 0 ? std::clamp(noiseFloor, best / 10, best) : best;
    // Errors that fall almost to 0 have no clear minimum, so the axis shows their whole range.
    const Interval plain = best < 3e-5 * variance
                               ? Interval{std::max(floor / 6, 1e-8 * variance), 3 * variance}
                               : Interval{floor / 5, std::clamp(3 * variance, 10 * best, 200 * best)};
    Values shown = heldOut;
    if (noiseFloor > 0)
        shown.push_back(noiseFloor);
    return squeezedToHold({Tr::tr("MSE"), plain, Scale::Log}, shown);
}

void addNoiseFloor(Figure& figure, const Dataset& data) {
    if (data.noiseFloor.value_or(0) > 0)
        figure.add(Rule{{Tr::tr("noise floor"), Role::Noise}, data.noiseFloor.value_or(0)});
}

Figure errorFigure(const PlotInfo& info, const Sweep& sweep, const SweepErrors& errors, const Model& model,
                   const Dataset& data) {
    Figure figure = sweepFigure(info, sweep);
    const bool tested = data.test.size() > 0;
    figure.y = errorAxis(tested ? errors.test : errors.train, data);
    figure.add(sweepMarker(sweep, model));
    addNoiseFloor(figure, data);
    figure.add(sweepLine(trainingSeries(), sweep, errors.train));
    if (tested)
        figure.add(sweepLine(testSeries(), sweep, errors.test));
    Points huge{.series = secret({Tr::tr("huge weights"), Role::Neutral}), .hollow = true};
    for (Index step = 0; step < std::ssize(errors.hugeWeights) && tested; ++step) {
        if (errors.hugeWeights[step]) {
            huge.x.push_back(sweep.values[step]);
            huge.y.push_back(errors.test[step]);
        }
    }
    if (!huge.x.empty())
        figure.add(std::move(huge));
    return figure;
}

Axis weightAxis(const Interval& weights, const Dataset& data) {
    const double typical = std::sqrt(targetVariance(data));
    const double largest = std::min(1e300, std::max({typical, weights.high, -weights.low}));
    if (largest <= 25 * typical)
        return {Tr::tr("weight"), {-1.15 * largest, 1.15 * largest}, Scale::Linear, Hold::Grow};
    const double limit = largest * std::min(1e5, std::pow(largest / typical, 0.08));
    return {Tr::tr("weight"), {-limit, limit}, Scale::SignedLog, Hold::Grow, false, typical};
}

} // namespace fitlab
