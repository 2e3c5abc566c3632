#pragma once

#include "core/formats/tables/cell_text.h"
#include "core/formats/tables/missing_values.h"

namespace fitlab {

enum class ColumnKind { Numbers, Dates, Times, Text };

/// How the cells of one column are to be read.
struct ColumnFormat {
    ColumnKind kind = ColumnKind::Text;
    DecimalMark decimal = DecimalMark::Point;
    DateOrder dateOrder = DateOrder::DayFirst;
    /// The place in `unitSigns` of the sign that its numbers have.
    std::size_t unitSign = 0;
    /// Why the column may mean something else.
    std::optional<ParseWarning> doubt{};
    /// The doubt is too great to go on.
    bool isAmbiguous = false;
    MissingValues missing{};
    /// A number in it that may mean that there is no value.
    std::optional<ParseWarning> missingCode{};

    /// Nothing unless the cell is a usable value.
    std::optional<double> valueOf(std::string_view cell) const;
    /// Whether the user has said that it means no value.
    bool isDeclaredMissing(std::string_view cell) const;
};

/// How many cells can be read only with a decimal point, and only with a decimal comma.
struct MarkVotes {
    qsizetype points = 0;
    qsizetype commas = 0;

    MarkVotes operator+(const MarkVotes& other) const { return {points + other.points, commas + other.commas}; }
};

/// Gathers what a column's cells say about how they are written.
class ColumnSurvey {
public:
    explicit ColumnSurvey(const Dialect& dialect) : m_missing(dialect.missing) {}

    void add(std::string_view cell, qsizetype line);

    MarkVotes marks() const { return m_marks; }

    /// `elsewhere` is from the whole table, and decides when this column cannot.
    ColumnFormat format(const QString& name, const Dialect& dialect, Separator separator, MarkVotes elsewhere) const;

private:
    struct Example {
        QString text;
        qsizetype line;
    };

    void settleMark(ColumnFormat& format, const QString& name, Separator separator, MarkVotes elsewhere) const;

    MissingValues m_missing;
    MissingCodeSearch m_codes;
    qsizetype m_numbers = 0;
    std::array<qsizetype, unitSigns.size()> m_unitSigns{};
    qsizetype m_dates = 0;
    qsizetype m_times = 0;
    qsizetype m_words = 0;
    MarkVotes m_marks;
    qsizetype m_dayFirst = 0;
    qsizetype m_monthFirst = 0;
    /// The first cells with two readings: 1.234, 1,234 and 03/04/2025.
    std::optional<Example> m_doubtfulPoint;
    std::optional<Example> m_doubtfulComma;
    std::optional<Example> m_doubtfulDate;
    std::optional<Example> m_bracketed;
    std::optional<Example> m_doubtfulYear;
};

} // namespace fitlab
