#pragma once

#include "core/numerics/matrix.h"

#include <span>

namespace fitlab {

/// Examples, a row each.
struct Sample {
    Matrix x;
    Vector y;

    Index size() const { return y.size(); }

    Sample subset(std::span<const Index> rows) const { return {x(rows, Eigen::all), y(rows)}; }
    Sample head(Index count) const { return {x.topRows(count), y.head(count)}; }
};

} // namespace fitlab
