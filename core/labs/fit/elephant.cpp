#include "core/labs/fit/elephant.h"

#include "core/support/interval.h"

#include <numbers>

namespace fitlab {

std::vector<double> elephantWeights(const ElephantOptions& options) {
    std::vector<double> weights(elephantTerms.size());
    for (int term = 0; term < options.terms; ++term)
        weights[term] = term < std::ssize(options.weights) ? options.weights[term] : elephantTerms.at(term).weight;
    return weights;
}

std::vector<QPointF> elephantOutline(const ElephantOptions& options, int steps) {
    constexpr Interval trunk{40, 75};
    const std::vector<double> weights = elephantWeights(options);
    std::vector<QPointF> outline(steps + 1);
    for (int step = 0; step <= steps; ++step) {
        QPointF& point = outline[step];
        for (std::size_t index = 0; index < weights.size(); ++index) {
            const ElephantTerm& term = elephantTerms.at(index);
            const double angle = 2 * std::numbers::pi * term.frequency * step / steps;
            (term.upright ? point.ry() : point.rx()) +=
                weights[index] * (term.sine ? std::sin(angle) : std::cos(angle));
        }
        // The trunk bends like a beam that is held at its root.
        const double along = std::clamp(trunk.shareOf(point.x()), 0.0, 2.0);
        point.ry() += 30 * options.wiggle * along * along;
    }
    return outline;
}

double elephantError(const ElephantOptions& options) {
    constexpr int steps = 400;
    const std::vector<QPointF> own = elephantOutline(options, steps);
    const std::vector<QPointF> published = elephantOutline({}, steps);
    double sum = 0;
    for (int step = 0; step < steps; ++step)
        sum += QPointF::dotProduct(own[step] - published[step], own[step] - published[step]);
    return sum / steps;
}

} // namespace fitlab
