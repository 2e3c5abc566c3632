#pragma once

#include "core/figure/figure.h"
#include "core/labs/descent/descent.h"

namespace fitlab {

/// One run, and its losses at the steps that are plotted: all of the early ones, and ever fewer later.
struct DescentTrace {
    DescentRun run;
    std::vector<Index> steps;
    Values loss;
    Values testLoss;
};

/// Everything in the descent lab that does not depend on the step shown.
struct DescentHistory {
    /// With `race`, every method runs.
    DescentHistory(const Model& model, const Dataset& data, const DescentPlan& ownPlan, bool race, Monitor& monitor);

    /// The run of the scene's own method.
    const DescentTrace& own() const { return traces[ownIndex]; }

    DescentObjective objective;
    DescentOptimum optimum;
    std::vector<DescentTrace> traces;
    std::size_t ownIndex = 0;
};

/// The objective over two weights, with the others held.
struct LossLandscape {
    LossLandscape(const DescentHistory& history, const Dataset& data, Index across, Index up, Monitor& monitor);

    /// What the plot must show. The field reaches further, because equal scales widen one axis.
    Interval x;
    Interval y;
    Field2d field;
    /// The others are held at the optimum or, when that is far beyond the path, where the run ends.
    bool throughOptimum = false;
};

} // namespace fitlab
