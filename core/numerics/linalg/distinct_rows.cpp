#include "core/numerics/linalg/distinct_rows.h"

#include <QHashFunctions>

#include <bit>

namespace fitlab {

std::optional<DistinctRows> distinctRows(const MatrixView& x, Index limit) {
    const auto hashOf = [&x](Index row) {
        std::size_t hash = 0;
        for (const double value : x.row(row))
            hash = qHash(value, hash);
        return hash;
    };
    // An open table that is at most half full.
    std::vector<Index> groups(std::bit_ceil(2 * static_cast<std::size_t>(std::min(x.rows(), limit) + 1)), -1);
    DistinctRows rows;
    for (Index row = 0; row < x.rows(); ++row) {
        std::size_t slot = hashOf(row) & (groups.size() - 1);
        while (groups[slot] >= 0 && x.row(rows.first[groups[slot]]) != x.row(row))
            slot = (slot + 1) & (groups.size() - 1);
        if (groups[slot] < 0) {
            groups[slot] = rows.count();
            rows.first.push_back(row);
        }
        if (rows.count() > limit)
            return std::nullopt;
        rows.group.push_back(groups[slot]);
    }
    return rows;
}

} // namespace fitlab
