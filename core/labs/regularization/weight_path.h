#pragma once

#include "core/data/dataset.h"
#include "core/models/fits.h"
#include "core/resampling/sweep_range.h"

namespace fitlab {

/// One model along a sweep of λ.
struct WeightPath {
    /// A column for each λ, intercept first.
    Matrix weights;
    std::vector<double> trainError;
    std::vector<double> testError;
    /// The penalty before it is multiplied by λ.
    std::vector<double> penalty;
    std::vector<double> degreesOfFreedom;
    std::vector<double> nonZero;
    bool converged = true;
    bool exhaustive = true;
};

/// Throws InputError unless the sweep is over λ.
WeightPath analysePath(const Sweep& sweep, const Dataset& data, Monitor& monitor);

} // namespace fitlab
