#pragma once

// Plots that take one fit apart into its features and weights.

#include "core/data/dataset.h"
#include "core/figure/figure.h"
#include "core/figure/plot_info.h"

namespace fitlab {

/// The weights as bars.
Figure weightsFigure(const PlotInfo& info, const Features& features, const Vector& weights, const Dataset& data);

/// The terms wⱼ·φⱼ(x), and `sum`, the curve that they add up to.
Figure weightedFeaturesFigure(const PlotInfo& info, const Features& features, const Vector& weights,
                              const Dataset& data, const Line& sum, const Figure& fit);

/// The features φⱼ(x) themselves, read off where the probe stands.
Figure probeFigure(const PlotInfo& info, const Scene& scene, const Features& features, const Dataset& data,
                   const Interval& span);

/// The rows of `curves` after the first as lines, each linked to its weight. Of many, an even selection.
Lines linkedLines(const Phrase& name, Values x, const Matrix& curves, const QStringList& names);

} // namespace fitlab
