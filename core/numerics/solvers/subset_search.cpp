#include "core/numerics/solvers/subset_search.h"

namespace fitlab {

bool SubsetScreen::couldWin(Index rows, Index count, Index size, Index depth) {
    m_rows = rows;
    m_count = count;
    m_size = size;
    m_depth = depth;
    auto& [values, squares, errors] = m_levels.front();
    for (Index column = 0; column <= count; ++column) {
        squares(column) = values.col(column).head(rows).squaredNorm();
        errors(column) = noiseLevel<double> * std::sqrt(squares(column));
    }
    return couldWinFrom(0, 0);
}

bool SubsetScreen::couldWinFrom(Index level, Index first) {
    const auto& [values, squares, errors] = m_levels[level];
    const auto target = values.col(m_count).head(m_rows);
    const double targetNorm = std::sqrt(squares(m_count));
    for (Index added = first; added < m_count; ++added) {
        const auto column = values.col(added).head(m_rows);
        const double inverse = 1 / squares(added);
        // An error in the column turns its direction by up to this angle.
        const double angle = errors(added) * std::sqrt(inverse);
        const double overlap = column.dot(target);
        const double slack = 2 * targetNorm * (errors(m_count) + 2 * angle * targetNorm);
        const double lowest = squares(m_count) - overlap * overlap * inverse - slack;
        // After an overflow it is undefined, and rules nothing out.
        if (m_table.couldWin(m_size + level + 1, lowest > 0 ? lowest : 0) || !(angle < 1e-3))
            return true;
        if (level + 1 == m_depth || added + 1 == m_count)
            continue;
        Level& next = m_levels[level + 1];
        for (Index other = added + 1; other <= m_count; ++other) {
            const auto before = values.col(other).head(m_rows);
            auto after = next.values.col(other).head(m_rows);
            after = before - (column.dot(before) * inverse) * column;
            next.squares(other) = after.squaredNorm();
            next.errors(other) = errors(other) + 2 * angle * std::sqrt(squares(other));
        }
        if (couldWinFrom(level + 1, added + 1))
            return true;
    }
    return false;
}

} // namespace fitlab
