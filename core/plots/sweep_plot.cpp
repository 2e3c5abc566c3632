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
        if (const Dial* dial = scene.model.dial(over->id))
            scene.model = dial->turnedTo(dial->limits.clamp(values.clamp(wanted)), scene.model);
    };
    return {{numberText(value, sweep.over->isCounted() ? 3 : 2), Role::Model, Emphasis::Normal, 0, false},
            value,
            true,
            move};
}

Line sweepLine(const Series& series, const Sweep& sweep, Values y) {
    return {series, sweep.values, std::move(y), sweep.over->isCounted() && sweep.size() <= 32};
}

Axis errorAxis(double best, const Dataset& data) {
    if (data.classes && data.classes->measure == ClassMeasure::Mistakes) {
        const double top = std::isnan(best) ? 1 : std::max(best + 0.32, 1.25 * best);
        return {Tr::tr("share of mistakes"), {-0.02 * top, top}};
    }
    if (data.classes) {
        best = std::isfinite(best) ? std::clamp(best, 1e-3, 1e6) : 1;
        return {Tr::tr("log loss"), {best / 8, std::max(4.0, 10 * best)}, Scale::Log};
    }
    const double variance = targetVariance(data);
    best = std::isfinite(best) ? std::min(best, 1e6 * variance) : variance;
    const double floor = data.noiseFloor.value_or(0) > 0 ? std::min(data.noiseFloor.value_or(0), best) : best;
    return {Tr::tr("mean squared error"),
            {std::max(floor / 6, 1e-7 * variance), std::max(4 * variance, 12 * best)},
            Scale::Log};
}

void addNoiseFloor(Figure& figure, const Dataset& data) {
    if (data.noiseFloor.value_or(0) > 0)
        figure.layers.emplace_back(Rule{{Tr::tr("noise"), Role::Noise}, data.noiseFloor.value_or(0)});
}

Figure errorFigure(const PlotInfo& info, const Sweep& sweep, const SweepErrors& errors, const Model& model,
                   const Dataset& data) {
    Figure figure = sweepFigure(info, sweep);
    const bool tested = data.test.size() > 0;
    figure.y = errorAxis(Interval::around(tested ? errors.test : errors.train).low, data);
    figure.layers.emplace_back(sweepMarker(sweep, model));
    addNoiseFloor(figure, data);
    figure.layers.emplace_back(sweepLine({Tr::tr("training"), Role::Training}, sweep, errors.train));
    if (tested)
        figure.layers.emplace_back(sweepLine({Tr::tr("test"), Role::Test}, sweep, errors.test));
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
