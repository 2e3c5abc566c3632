#pragma once

#include "core/support/index.h"

#include <QString>

#include <memory>
#include <span>

namespace fitlab {

/// Rows that depend on each other have the same group, or the same time. Otherwise each row stands alone.
enum class Unit { Row, Group, Time };

/// How the rows of a data set may be divided: into units, which no split, fold or resample takes apart. Units of time
/// are numbered from the earliest, and a fit may be scored only on later ones than it trains on. It is cheap to copy.
class RowUnits {
public:
    /// Independent rows.
    explicit RowUnits(Index rows) : m_rowCount(rows) {}
    /// Rows with equal keys form a unit, and the units go by ascending key.
    RowUnits(Unit unit, const std::vector<double>& keys, QString groupName = {});

    Unit unit() const { return m_unit; }
    /// The column whose groups stay whole, if there is one.
    const QString& groupName() const { return m_groupName; }
    Index rowCount() const { return m_rowCount; }
    Index count() const { return m_layout ? std::ssize(m_layout->starts) - 1 : m_rowCount; }

    Index sizeOf(Index unit) const { return startOf(unit + 1) - startOf(unit); }
    Index firstRowOf(Index unit) const { return rowAt(startOf(unit)); }
    /// The rows of these units, one unit after another.
    std::vector<Index> rowsOf(std::span<const Index> units) const;
    std::vector<Index> unitOfEachRow() const;

    /// The first of these units, as many as hold about `rows` rows: at least one, and never all that there are.
    std::span<const Index> leading(std::span<const Index> units, Index rows) const;

    /// The units of just these rows, which are numbered anew.
    RowUnits subset(std::span<const Index> rows) const;
    /// With neighbouring units joined wherever a cut between them would part rows that have the same group. Groups
    /// count from 0, and a row with a negative one has none.
    RowUnits joinedBy(const std::vector<int>& groups, const QString& name) const;

    /// How many neighbouring units are taken together where independent draws are needed. For times it is the cube
    /// root of their number, the usual length for the block bootstrap (Hall, Horowitz and Jing, 1995).
    Index blockLength() const;
    /// Units of that many units each.
    RowUnits blocks() const;

    /// A sentence on how many groups or times these training rows have, for a message that they are too few.
    QString countSentence() const;

private:
    struct Layout {
        /// Unit after unit, and where each unit starts among them.
        std::vector<Index> rows;
        std::vector<Index> starts;
    };

    Index startOf(Index unit) const { return m_layout ? m_layout->starts[unit] : unit; }
    Index rowAt(Index place) const { return m_layout ? m_layout->rows[place] : place; }

    Unit m_unit = Unit::Row;
    Index m_rowCount = 0;
    QString m_groupName;
    /// Null for independent rows.
    std::shared_ptr<const Layout> m_layout;
};

} // namespace fitlab
