#pragma once

#include "core/resampling/sweep_range.h"
#include "core/models/fits.h"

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

/// The penalty of these weights before it is multiplied by λ. The intercept is free.
double penaltyOf(Penalty penalty, const FeatureMap& features, const Vector& weights);

/// How many weights, not counting the intercept, are not exactly 0.
int nonZeroCount(const Vector& weights);

} // namespace fitlab
