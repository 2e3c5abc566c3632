#include "core/plots/sweep_plot.h"

#include "core/plots/plot_parts.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <numbers>

namespace fitlab {
namespace {

/// The scale on which errors are judged: the variance of y, or failing that its size.
double targetVariance(const Dataset& data) {
    const Vector& y = data.test.size() > data.train.size() ? data.test.y : data.train.y;
    const double variance = varianceOf(y);
    return variance > roundingLevelOf(data.train) + 1e-250 ? variance : std::max(1.0, 1e-6 * y.array().square().mean());
}

/// An axis that fits held-out errors and some lower ones. `typical` is the error of a constant.
Axis axisAroundMinimum(const QString& label, const Values& heldOut, const Values& lower, double typical) {
    const Values shown = joined(heldOut, lower);
    const Interval all = Interval::around(shown);
    const double best = std::min(Interval::around(heldOut).low, 1e250);
    if (all.empty() || all.high < 1e-12 * typical)
        return {label, {-0.04 * typical, typical}};
    if (all.high <= 5 * best) {
        // Curves that differ by less than 2% are drawn as flat as they are.
        const double margin = std::max(0.08 * all.width(), 0.01 * all.high);
        return {label, {std::max(all.low - margin, -0.03 * all.high), all.high + margin}};
    }
    // Errors that fall almost to 0 have no clear minimum, so the axis shows their whole range.
    const double top = best < 3e-5 * typical ? 3 * typical : std::clamp(3 * typical, 10 * best, 200 * best);
    const double high = std::min(top, 1.2 * all.high);
    const double bottom = std::max(best / 8, 1e-6 * high);
    if (all.low >= bottom)
        return squeezedToHold({label, {all.low / 1.2, high}, Scale::Log}, shown);
    // Logarithmic above `bottom` and linear below it, so that 0 has a place.
    return squeezedToHold({.label = label,
                           .range = {-0.015 * bottom * std::log(high / bottom), high},
                           .scale = Scale::SignedLog,
                           .unit = bottom},
                          shown);
}

} // namespace

Figure sweepFigure(const PlotInfo& info, const Sweep& sweep) {
    Figure figure = info.figure();
    if (!info.titleOfSweep.isEmpty())
        figure.usualTitle = figure.title = info.titleOfSweep.arg(sweep.over->name);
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
    // Beyond the automatic range of λ nothing changes any more, so the marker waits at its end.
    const double place = sweep.turns(&Model::lambda) && value > 0 ? Interval::around(sweep.values).clamp(value) : value;
    const QString tag = value == place ? "%1" : Tr::tr("%1, off the scale");
    return {unlisted(tag.arg(numberText(value)), Role::Model), place, true, move};
}

Line sweepLine(const Series& series, const Sweep& sweep, Values y) {
    return {series, sweep.values, std::move(y), sweep.over->isCounted() && sweep.size() <= 32};
}

Axis errorAxis(const Values& heldOut, const Dataset& data, const Values& training) {
    if (!data.classes)
        return squaredErrorAxis(heldOut, targetVariance(data), data.noiseFloor.value_or(0), training);
    if (data.classes->measure == ClassMeasure::LogLoss)
        return axisAroundMinimum(Tr::tr("log loss"), heldOut, training, std::numbers::ln2);
    const Interval all = Interval::around(joined(heldOut, training));
    const double top = all.empty() ? 1 : std::max(0.1, 1.12 * all.high);
    const double best = all.empty() ? 1 : Interval::around(heldOut).low;
    return squeezedToHold({Tr::tr("error rate"), {-0.02 * top, std::min(top, 0.03 + 12 * std::max(best, 0.03))}},
                          heldOut);
}

Axis squaredErrorAxis(const Values& heldOut, double variance, double noiseFloor, Values training) {
    if (noiseFloor > 0)
        training.push_back(noiseFloor);
    return axisAroundMinimum(Tr::tr("MSE"), heldOut, training, variance);
}

Values withoutRoundingDust(Values errors, const Dataset& data) {
    std::ranges::replace_if(errors, [level = roundingLevelOf(data.train)](double error) { return error <= level; }, 0);
    return errors;
}

void addNoiseFloor(Figure& figure, const Dataset& data) {
    if (data.noiseFloor.value_or(0) > 0)
        figure.add(
            Rule{plotting(measures::noise, {Phrase::tr("noise floor"), Role::Noise}), data.noiseFloor.value_or(0)});
}

Figure errorFigure(const PlotInfo& info, const Sweep& sweep, const SweepErrors& errors, const Model& model,
                   const Dataset& data) {
    Figure figure = sweepFigure(info, sweep);
    const bool tested = data.test.size() > 0;
    figure.y = errorAxis(tested ? errors.test : errors.train, data, errors.train);
    figure.add(sweepMarker(sweep, model));
    addNoiseFloor(figure, data);
    figure.add(
        sweepLine(plotting(measures::trainError, trainingSeries()), sweep, withoutRoundingDust(errors.train, data)));
    if (tested)
        figure.add(
            sweepLine(plotting(measures::testError, testSeries()), sweep, withoutRoundingDust(errors.test, data)));
    Points huge{.series = plotting(measures::testError, secret({Phrase::tr("huge weights"), Role::Neutral})),
                .hollow = true};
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
