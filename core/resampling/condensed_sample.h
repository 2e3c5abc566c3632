#pragma once

#include "core/models/sample.h"
#include "core/support/monitor.h"

#include <optional>

namespace fitlab {

/// d + 1 weighted points on which every polynomial of degree d has the same mean squared error as on a whole sample.
///
/// With p* the sample's own least-squares fit, the error of p is that of p* plus the mean of (p − p*)². The latter is
/// a polynomial of degree 2d, which Gauss quadrature for the sample's inputs averages exactly.
struct CondensedSample {
    /// The quadrature's nodes, and p* at each.
    Sample nodes;
    Vector weights;
    double leastError = 0;

    /// Nothing for several inputs or few rows, or where rounding would cost more than the eleventh digit.
    static std::optional<CondensedSample> of(const Sample& sample, int degree, Monitor& monitor);

    double meanOf(const Vector& squaredErrorsAtNodes) const { return leastError + weights.dot(squaredErrorsAtNodes); }
};

} // namespace fitlab
