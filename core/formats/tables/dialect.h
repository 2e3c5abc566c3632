#pragma once

#include <QString>

#include <optional>

namespace fitlab {

/// `Aligned` is two or more spaces, so that a cell may hold single ones.
enum class Separator { Tab, Semicolon, Bar, Comma, Spaces, Aligned };
enum class DecimalMark { Point, Comma };
enum class DateOrder { DayFirst, MonthFirst };

/// What the user says about how a table is written. What is unset is found from the file.
struct Dialect {
    std::optional<Separator> separator{};
    std::optional<DecimalMark> decimal{};
    /// The line that names the columns, or `noHeader`.
    std::optional<qsizetype> headerLine{};
    std::optional<DateOrder> dateOrder{};
    /// When empty: what the byte-order mark says, or else UTF-8.
    QString encoding{};

    static constexpr qsizetype noHeader = 0;

    bool operator==(const Dialect&) const = default;
};

// The values of the command line's options. Each throws InputError.

Separator separatorNamed(const QString& word);
DecimalMark decimalMarkNamed(const QString& word);
DateOrder dateOrderNamed(const QString& word);
qsizetype headerLineNamed(const QString& word);

} // namespace fitlab
