#pragma once

#include "core/support/input_error.h"

#include <QStringList>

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
    /// A workbook's sheet, by name or by number from 1.
    QString sheet{};
    /// Cells that mean that there is no value.
    QStringList missing{};

    static constexpr qsizetype noHeader = 0;

    bool operator==(const Dialect&) const = default;
};

// The values of the command line's options. Each throws InputError.

Separator separatorNamed(const QString& word);
DecimalMark decimalMarkNamed(const QString& word);
DateOrder dateOrderNamed(const QString& word);
qsizetype headerLineNamed(const QString& word);

enum class DialectPart { None, Separator, Decimal, Header, DateOrder, Encoding, Missing };

/// Something about a table that may have been misread, and how to settle it.
struct ParseWarning {
    /// A sentence that starts in lower case.
    QString finding;
    /// The part of the dialect that settles it, and what to say about that part on the command line.
    DialectPart part = DialectPart::None;
    QString optionAdvice{};
    /// The values that would settle it, as Dialect::missing.
    QStringList missing{};

    QString withOptionAdvice() const { return optionAdvice.isEmpty() ? finding : finding + ' ' + optionAdvice; }
};

/// A refusal of a table for what is in it, which another dialect or other columns may put right.
class TableError : public InputError {
public:
    TableError(const QString& source, ParseWarning doubt)
        : InputError(source + ": " + doubt.withOptionAdvice()), m_doubt(std::move(doubt)) {}

    const ParseWarning& doubt() const { return m_doubt; }

private:
    ParseWarning m_doubt;
};

/// For what no dialect can put right.
[[noreturn]] inline void refuseTable(const QString& source, const QString& cause) {
    throw InputError(source + ": " + cause);
}

} // namespace fitlab
