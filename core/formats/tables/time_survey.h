#pragma once

// The parts of a ColumnSurvey for dates and for times. Each `add` says whether the cell is of its kind.

#include "core/formats/tables/column_format.h"
#include "core/support/interval.h"

#include <set>

namespace fitlab {

class DateSurvey {
public:
    explicit DateSurvey(std::optional<DateOrder> given) : m_given(given) {}

    bool add(std::string_view cell, qsizetype line);
    void settle(ColumnFormat& format) const;

private:
    void settleCentury(ColumnFormat& format) const;

    std::optional<DateOrder> m_given;
    /// The cells that can be read only in one order, and those such as 03/04/2025 that differ by the order.
    qsizetype m_dayFirst = 0;
    qsizetype m_monthFirst = 0;
    CellTally m_twoWay;
    /// Dates in digits: 2025-04-03, and 13/04/2025.
    CellTally m_yearFirst;
    CellTally m_yearLast;
    /// Those whose year may be a day: any such as Jan-24 or 3/4/24, and those with hyphens alone, such as 24-03-04.
    CellTally m_unsureYears;
    CellTally m_hyphenated;
    /// The years of two digits, and the cells with one from 30 to 49, which may lie in either century.
    std::set<int> m_shortYears;
    CellTally m_unsureCenturies;
};

class ClockSurvey {
public:
    bool add(std::string_view cell, qsizetype line);
    qsizetype count() const;
    /// Chooses among hours, overnight and minutes.
    void settle(ColumnFormat& format) const;

private:
    const CellTally& cellsOf(ClockTime::Form form) const { return m_forms[static_cast<int>(form)]; }

    std::array<CellTally, 4> m_forms;
    /// The hours as they are written, and as they run on past midnight.
    Interval m_written;
    Interval m_unwrapped;
    std::optional<double> m_previous;
    bool m_rises = false;
    bool m_falls = false;
    /// The cells that are nearer to the one before by way of midnight.
    CellTally m_wraps;
};

} // namespace fitlab
