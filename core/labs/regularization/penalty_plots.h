#pragma once

// Plots of what a penalty does.

#include "core/labs/lab.h"
#include "core/labs/regularization/regularization_lab.h"
#include "core/labs/regularization/weight_path.h"
#include "core/resampling/fit.h"

namespace fitlab {

/// Every weight but the intercept against λ.
/// The weights in `named` get a colour and a name each, and the rest are grey.
Figure pathFigure(const PlotInfo& info, const Sweep& sweep, const WeightPath& path, const std::vector<int>& named,
                  const FitResult& fit, const Dataset& data);

/// The objective at its optimum against λ, as error and penalty stacked.
Figure objectiveAlongPath(const PlotInfo& info, const Sweep& sweep, const WeightPath& path, const Model& model,
                          const Dataset& data);

/// For a penalty that counts: error and penalty stacked for the best model of each cost, whose errors are `squares`.
Figure objectiveByCost(const PlotInfo& info, const Values& squares, const FitResult& fit);

Figure freedomFigure(const PlotInfo& info, const Sweep& sweep, const WeightPath& path, const Model& model);

/// The error's contours over two weights, and the region in which the penalty on them is no larger than the fit's.
Figure contourFigure(const PlotInfo& info, const RegularizationOptions& options, const FitResult& fit,
                     const Dataset& data, Monitor& monitor);

/// All the weights after the intercept, or of more than twelve, the six that matter most along the path.
std::vector<int> weightsToName(const WeightPath& path);

} // namespace fitlab
