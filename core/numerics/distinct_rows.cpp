#include "core/numerics/distinct_rows.h"

#include <map>

namespace fitlab {

std::optional<DistinctRows> distinctRows(const MatrixView& x, Index limit) {
    const auto before = [&x](Index a, Index b) {
        for (Index input = 0; input < x.cols(); ++input) {
            if (x(a, input) != x(b, input))
                return x(a, input) < x(b, input);
        }
        return false;
    };
    std::map<Index, Index, decltype(before)> groups(before);
    DistinctRows rows;
    for (Index row = 0; row < x.rows(); ++row) {
        const auto [entry, isNew] = groups.try_emplace(row, rows.count());
        if (isNew)
            rows.first.push_back(row);
        if (rows.count() > limit)
            return std::nullopt;
        rows.group.push_back(entry->second);
    }
    return rows;
}

} // namespace fitlab
