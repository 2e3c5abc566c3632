#pragma once

#include "core/labs/descent/descent_history.h"
#include "core/labs/lab.h"

namespace fitlab {

/// A history, seen at one step.
struct DescentMoment {
    const Scene& scene;
    const Dataset& data;
    const DescentHistory& history;
    Index step;
    /// For a method that steps on some of the rows: the run with the same η on all of them.
    std::shared_ptr<const DescentRun> fullBatch{};

    const DescentRun& run() const { return history.own().run; }
    Vector weights() const { return run().weights.col(step); }
    double loss() const { return history.objective.valueAt(weights()); }
    double testLoss() const { return history.objective.testLossAt(weights()); }
    /// How far the objective is still above its lowest.
    double searchBias() const { return std::max(0.0, loss() - history.optimum.value); }
    /// The part of that which comes from noisy or oscillating steps, and not from stopping early.
    double jitter() const;
    /// A racer is shown after as many steps as the scene's own method or, against examples, as many of those.
    Index stepOf(const DescentRun& racer) const;
};

/// The paths over the contours. Without a landscape it says why there is none.
Figure descentPathFigure(const PlotInfo& info, const DescentMoment& moment, const LossLandscape* landscape);
/// The model over the data, with the rows of the last step highlighted and that step's gradient worked out.
Figure descentModelFigure(const PlotInfo& info, const DescentMoment& moment);
Figure descentLossFigure(const PlotInfo& info, const DescentMoment& moment);
Figure descentGapsFigure(const PlotInfo& info, const DescentMoment& moment);
Figure descentCostFigure(const PlotInfo& info, const DescentMoment& moment);

/// The last step's update of each weight, with its numbers.
Equation descentUpdate(const DescentMoment& moment);

/// The weights at each step up to the one shown, the gradient that leads on from them, and the loss.
Figure stepTable(const PlotInfo& info, const DescentMoment& moment);

} // namespace fitlab
