#pragma once

#include "core/numerics/feature_map.h"
#include "core/support/monitor.h"

namespace fitlab {

/// The least mean squared error that any weights of these very features reach on the targets.
double leastSquaredError(const FeatureMap& features, const MatrixView& x, const Vector& targets, Monitor& monitor);

} // namespace fitlab
