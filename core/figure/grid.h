#pragma once

#include "core/support/index.h"

#include <QPointF>
#include <QStringList>

#include <cmath>
#include <optional>
#include <vector>

namespace fitlab {

/// Numbers in rows and columns: a matrix, or a table. The grids of one figure stand side by side, and have equally many
/// rows.
struct Grid {
    /// One row or column.
    struct Heading {
        QString name{};
        /// The weight that it is highlighted with, and for a row also the point.
        int link = -1;
        std::optional<QPointF> point{};
        bool operator==(const Heading&) const = default;
    };

    /// Written above it, as "ΦᵀΦ".
    QString name{};
    std::vector<Heading> rows{};
    std::vector<Heading> columns{};
    /// Row after row.
    std::vector<double> cells{};
    /// Written between it and the grid before, as "=".
    QString sign{};
    /// A matrix stands in brackets.
    bool isMatrix = true;
    /// How many more rows and columns it has in its middle, which are not kept.
    Index rowsLeftOut = 0;
    Index columnsLeftOut = 0;
    /// Added, and shown apart, where a row and a column belong to the same weight other than the intercept.
    double onDiagonal = 0;
    bool marksLastRow = false;
    /// Its cells are blanked while a lesson asks for a number.
    bool isResult = false;
    /// Row after row, where given: written in the place of the number. For one that is not defined, the reason.
    QStringList texts{};

    double cell(Index row, Index column) const { return cells[row * std::ssize(columns) + column]; }
    QString text(Index row, Index column) const { return texts.value(row * std::ssize(columns) + column); }
    /// Empty for a number.
    QString whyUndefined(Index row, Index column) const {
        return std::isnan(cell(row, column)) ? text(row, column) : QString();
    }
    double addedAt(Index row, Index column) const {
        return rows[row].link > 0 && rows[row].link == columns[column].link ? onDiagonal : 0;
    }
    double at(Index row, Index column) const { return cell(row, column) + addedAt(row, column); }
    bool operator==(const Grid&) const = default;
};

/// At most `most` of 0 … count − 1: the first and the last ones.
inline std::vector<Index> firstAndLast(Index count, Index most) {
    std::vector<Index> kept(std::min(count, most));
    for (Index place = 0; place < std::ssize(kept); ++place)
        kept[place] = 2 * place < std::ssize(kept) ? place : count - std::ssize(kept) + place;
    return kept;
}

} // namespace fitlab
