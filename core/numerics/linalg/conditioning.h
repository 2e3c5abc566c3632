#pragma once

#include "core/numerics/linalg/feature_map.h"
#include "core/support/monitor.h"

namespace fitlab {

/// Estimates of how much a least-squares problem magnifies rounding errors in double precision.
struct Conditioning {
    /// For a solver to which the units of a column make no difference.
    double scaled = 1;
    /// For any other.
    double plain = 1;
    /// The length of the longest column.
    double longest = 0;
};

struct ConditionedDesign {
    const FeatureMap& features;
    MatrixView x;
    /// The features that take part, the intercept first.
    std::vector<Index> columns;
    /// How many of them are independent in exact arithmetic. With a ridge, all are.
    Index rank = 0;
    double ridge = 0;
    /// Empty when every row has the weight 1.
    Vector rowWeights{};
};

Conditioning conditioningOf(const ConditionedDesign& design, Monitor& monitor);

} // namespace fitlab
