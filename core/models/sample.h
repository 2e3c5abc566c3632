#pragma once

#include "core/numerics/linalg/matrix.h"

#include <span>

namespace fitlab {

/// At most `most` of `count` rows, spread evenly.
inline std::vector<Index> spreadRows(Index count, Index maxCount) {
    std::vector<Index> rows(std::min(count, maxCount));
    for (Index i = 0; i < std::ssize(rows); ++i)
        rows[i] = i * count / std::ssize(rows);
    return rows;
}

/// Examples, a row each.
struct Sample {
    Matrix x;
    Vector y;

    Index size() const { return y.size(); }

    Sample subset(std::span<const Index> rows) const { return {x(rows, Eigen::indexing::all), y(rows)}; }
    Sample without(std::span<const Index> rows) const {
        std::vector<Index> rest = counting(size());
        std::erase_if(rest, [rows](Index row) { return std::ranges::count(rows, row) > 0; });
        return subset(rest);
    }
    Sample head(Index count) const { return {x.topRows(count), y.head(count)}; }

    /// At most `most` rows, spread evenly.
    Sample thinned(Index maxCount) const { return subset(spreadRows(size(), maxCount)); }
};

} // namespace fitlab
