#pragma once

#include "core/formats/tables/cell_time.h"
#include "core/formats/tables/missing_values.h"

namespace fitlab {

/// How the cells of one column are to be read.
struct ColumnFormat {
    /// For messages.
    QString name{};
    ColumnKind kind = ColumnKind::Labels;
    /// The user has chosen the kind.
    bool isDeclared = false;
    DecimalMark decimal = DecimalMark::Point;
    DateOrder dateOrder = DateOrder::DayFirst;
    /// Years of two digits lie in the hundred years from this one.
    int firstYear = usualFirstYear;
    /// The place in `unitSigns` of the sign that its numbers have.
    std::size_t unitSign = 0;
    MissingValues missing{};
    /// Why the column may mean something else.
    std::vector<ParseWarning> warnings{};
    /// Why it cannot be read until the user chooses.
    std::optional<ParseWarning> ambiguity{};

    /// Nothing unless the cell is a usable value.
    std::optional<double> valueOf(std::string_view cell) const;
    /// Whether the user has said that it means no value.
    bool isDeclaredMissing(std::string_view cell) const;
    bool isMissingLabel(std::string_view cell) const;
    /// The command line's option that would make it a column of that kind.
    QString optionFor(ColumnKind other) const;
};

/// Counts the cells of some form, and keeps the first for a message.
struct CellTally {
    qsizetype count = 0;
    qsizetype line = 0;
    QString text{};

    void add(std::string_view cell, qsizetype cellLine);
    explicit operator bool() const { return count > 0; }

    /// Fills in the line, the cell and the column's name as %1 to %3, and those of a second cell as %4 and %5.
    QString in(const QString& sentence, const ColumnFormat& column) const;
    QString in(const QString& sentence, const ColumnFormat& column, const CellTally& second) const;
};

} // namespace fitlab
