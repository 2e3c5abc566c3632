#pragma once

// The parts of plots that run along a sweep.

#include "core/figure/axis.h"
#include "core/figure/figure.h"
#include "core/figure/plot_info.h"
#include "core/resampling/sweep_errors.h"

namespace fitlab {

/// A figure whose x axis is the sweep.
Figure sweepFigure(const PlotInfo& info, const Sweep& sweep);

/// A marker at the model's own value, which sets that value when dragged.
Rule sweepMarker(const Sweep& sweep, const Model& model);

/// A line with a marker at each step, unless there are too many steps.
Line sweepLine(const Series& series, const Sweep& sweep, Values y);

/// An axis that fits these errors. It is linear unless they span more than a factor of 5, and squeezes in held-out
/// errors that are far above the lowest.
Axis errorAxis(const Values& heldOut, const Dataset& data, const Values& training = {});
/// The same for mean squared errors of targets with this variance, above this noise floor.
Axis squaredErrorAxis(const Values& heldOut, double variance, double noiseFloor, Values training = {});

/// With 0 for those that are nothing but rounding.
Values withoutRoundingDust(Values errors, const Dataset& data);

void addNoiseFloor(Figure& figure, const Dataset& data);

/// Training and test error along the sweep.
Figure errorFigure(const PlotInfo& info, const Sweep& sweep, const SweepErrors& errors, const Model& model,
                   const Dataset& data);

/// An axis for weights: linear while they are about the size of the data, and logarithmic on both sides beyond.
Axis weightAxis(const Interval& weights, const Dataset& data);

} // namespace fitlab
