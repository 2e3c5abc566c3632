#include "core/labs/descent/descent_history.h"

namespace fitlab {
namespace {

DescentTrace traceOf(const DescentObjective& objective, const DescentPlan& plan, std::int64_t seed, Monitor& monitor) {
    DescentTrace trace{descend(objective, plan, seed, monitor), {}, {}, {}};
    const Index last = trace.run.lastStep();
    for (Index step = 0; step < last; step += 1 + step / 60)
        trace.steps.push_back(step);
    trace.steps.push_back(last);
    for (const Index step : trace.steps) {
        monitor.checkpoint();
        trace.loss.push_back(objective.valueAt(trace.run.weights.col(step)));
        trace.testLoss.push_back(objective.testLossAt(trace.run.weights.col(step)));
    }
    return trace;
}

/// Where the runs go while their loss stays near its start, so that a diverging one leaves the frame.
Interval travelOf(const DescentHistory& history, Index weight) {
    Interval range;
    for (const DescentTrace& trace : history.traces) {
        for (std::size_t i = 0; i < trace.steps.size() && trace.loss[i] <= 4 * trace.loss[0]; ++i)
            range.include(trace.run.weights(weight, trace.steps[i]));
    }
    return range;
}

} // namespace

DescentHistory::DescentHistory(const Model& model, const Dataset& data, const DescentPlan& ownPlan, bool race,
                               Monitor& monitor)
    : objective(model, data), optimum(optimumOf(model, data, objective, monitor)) {
    using enum DescentMethod;
    DescentPlan plan = ownPlan;
    for (const DescentMethod method : {Full, Incremental, Batched, Stochastic}) {
        plan.method = method;
        if (method == ownPlan.method)
            ownIndex = traces.size();
        if (method == ownPlan.method || race)
            traces.push_back(traceOf(objective, plan, data.seed, monitor));
    }
}

LossLandscape::LossLandscape(const DescentHistory& history, const Dataset& data, Index across, Index up,
                             Monitor& monitor) {
    const DescentObjective& objective = history.objective;
    const DescentRun& run = history.own().run;
    const Vector& best = history.optimum.weights;
    x = travelOf(history, across);
    y = travelOf(history, up);
    const double typical = objective.isLogistic() ? 1 : data.train.y.lpNorm<Eigen::Infinity>();
    const double travelled = std::max({x.width(), y.width(), typical});
    throughOptimum = history.optimum.finite &&
                     (best.size() == 2 || (best - run.weights.col(0)).lpNorm<Eigen::Infinity>() <= 12 * travelled);
    if (throughOptimum) {
        x.include(best(across));
        y.include(best(up));
    }
    const double margin = 0.2 * std::max({x.width(), y.width(), 0.1 * typical, 1e-9});
    const auto around = [](const Interval& range, double half) {
        return padded({range.at(0.5) - half, range.at(0.5) + half}, 0);
    };
    x = around(x, x.width() / 2 + margin);
    y = around(y, y.width() / 2 + margin);
    constexpr int cells = 56;
    field = {around(x, std::max(0.55 * x.width(), 1.2 * y.width())),
             around(y, std::max(0.55 * y.width(), 0.55 * x.width())), cells,
             Values(static_cast<std::size_t>(cells) * cells)};

    Vector weights = throughOptimum ? best : Vector(run.weights.col(run.diverged ? 0 : run.lastStep()));
    weights(across) = weights(up) = 0;
    const Matrix& design = objective.design();
    const Vector held = design * weights;
    for (int row = 0; row < cells; ++row) {
        for (int column = 0; column < cells; ++column) {
            monitor.checkpoint();
            weights(across) = field.xOf(column);
            weights(up) = field.yOf(row);
            const Vector scores = held + weights(across) * design.col(across) + weights(up) * design.col(up);
            field.values[row * cells + column] =
                objective.meanLoss(scores, data.train.y) + objective.penaltyAt(weights);
        }
    }
}

} // namespace fitlab
