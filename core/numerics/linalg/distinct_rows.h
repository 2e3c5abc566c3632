#pragma once

#include "core/numerics/linalg/matrix.h"

#include <optional>

namespace fitlab {

struct DistinctRows {
    /// Where each distinct row first appears, in order of appearance.
    std::vector<Index> first;
    /// For every row, its place in `first`.
    std::vector<Index> group;

    Index count() const { return std::ssize(first); }
};

/// Groups equal rows. Gives up as soon as it has seen more than `limit` different ones.
std::optional<DistinctRows> distinctRows(const MatrixView& x, Index limit);

} // namespace fitlab
