#pragma once

#include "core/formats/tables/cell_text.h"
#include "core/formats/tables/time_survey.h"

namespace fitlab {

/// Counts the cells that can be read only with a decimal point, and only with a decimal comma.
struct MarkVotes {
    qsizetype points = 0;
    qsizetype commas = 0;
    /// Those of them with several marks, such as 1,234.5, which no slip of one key makes.
    qsizetype conclusive = 0;

    DecimalMark leader() const { return commas > points ? DecimalMark::Comma : DecimalMark::Point; }
    /// Whether they are too many to be typing errors, beside that many cells with two readings.
    bool settle(qsizetype twoWayCells) const;
};

/// Gathers what a column's cells say about how they are written.
class ColumnSurvey {
public:
    /// `declared` is the kind that the user has chosen.
    ColumnSurvey(qsizetype column, QString name, std::optional<ColumnKind> declared, const Dialect& dialect,
                 Separator separator);

    void add(std::string_view cell, qsizetype line);

    /// For columns that are read together: those of numbers share their evidence of the decimal mark.
    static std::vector<ColumnFormat> formatsOf(const std::vector<ColumnSurvey>& surveys);

private:
    bool addNumber(std::string_view cell, qsizetype line);
    ColumnKind kind() const;
    ColumnFormat format(const MarkVotes& shared) const;
    void settleNumbers(ColumnFormat& format, const MarkVotes& shared) const;
    void settleMark(ColumnFormat& format, const MarkVotes& shared) const;

    qsizetype m_column;
    QString m_name;
    std::optional<ColumnKind> m_declared;
    std::optional<DecimalMark> m_decimal;
    Separator m_separator;
    MissingValues m_missing;
    MissingCodeSearch m_codes;
    DateSurvey m_dates;
    ClockSurvey m_clocks;
    qsizetype m_numbers = 0;
    qsizetype m_words = 0;
    std::array<qsizetype, unitSigns.size()> m_unitSigns{};
    MarkVotes m_marks;
    /// A cell such as 0,5, whose mark cannot be a misplaced one of thousands.
    bool m_hasLeadingZero = false;
    /// The cells with two readings: 1.234 and 1,234.
    CellTally m_twoWayPoints;
    CellTally m_twoWayCommas;
    CellTally m_bracketed;
    CellTally m_seasons;
    /// The dates that are not also seasons.
    qsizetype m_plainDates = 0;
    CellTally m_notAvailable;
};

} // namespace fitlab
