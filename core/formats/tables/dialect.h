#pragma once

#include "core/support/input_error.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace fitlab {

/// `Aligned` is two or more spaces, so that a cell may hold single ones.
enum class Separator { Tab, Semicolon, Bar, Comma, Spaces, Aligned };
enum class DecimalMark { Point, Comma };
enum class DateOrder { DayFirst, MonthFirst, YearFirst };

/// `Overnight` is hours that count on past midnight.
enum class ColumnKind { Numbers, Dates, Hours, Overnight, Minutes, Labels };

/// The kinds' words on the command line and in files, in the order of the enumeration.
const QStringList& columnKindWords();

/// What the user says that a column holds.
struct ColumnDeclaration {
    /// Its name, or its number from 1.
    QString name;
    ColumnKind kind = ColumnKind::Numbers;
    /// The label that gets no input. When empty, the first in order.
    QString baseLabel{};

    bool operator==(const ColumnDeclaration&) const = default;
};

/// What the user says about how a table is written. What is unset is found from the file.
struct Dialect {
    std::optional<Separator> separator{};
    std::optional<DecimalMark> decimal{};
    /// The line that names the columns, or `noHeader`.
    std::optional<qsizetype> headerLine{};
    std::optional<DateOrder> dateOrder{};
    /// When empty: what the byte-order mark says, or UTF-8, or else what uchardet finds.
    QString encoding{};
    /// A workbook's sheet, by name or by number from 1.
    QString sheet{};
    /// Cells that mean that there is no value.
    QStringList missing{};
    /// Of several for one column, the last holds.
    std::vector<ColumnDeclaration> columns{};
    /// Whether a sheet's hidden and filtered rows are read too.
    bool withHiddenRows = false;

    static constexpr qsizetype noHeader = 0;

    bool operator==(const Dialect&) const = default;
};

// The values of the command line's options. Each throws InputError.

Separator separatorNamed(const QString& word);
DecimalMark decimalMarkNamed(const QString& word);
DateOrder dateOrderNamed(const QString& word);
qsizetype headerLineNamed(const QString& word);
/// NAME=KIND, or NAME=labels:BASE.
ColumnDeclaration columnDeclaredBy(const QString& text);

enum class DialectPart {
    None,
    Separator,
    Decimal,
    Header,
    DateOrder,
    Encoding,
    Missing,
    ColumnKind,
    Sheet,
    HiddenRows
};

/// Something about a table that may have been misread, and how to settle it.
struct ParseWarning {
    /// A sentence that starts in lower case.
    QString finding;
    /// The part of the dialect that settles it, and what to say about that part on the command line.
    DialectPart part = DialectPart::None;
    QString optionAdvice{};
    /// The values that would settle it, as Dialect::missing.
    QStringList missing{};
    /// The column that it is about, from 0.
    std::optional<qsizetype> column{};

    QString withOptionAdvice() const { return optionAdvice.isEmpty() ? finding : finding + ' ' + optionAdvice; }
};

/// A refusal of a table for what is in it, which another dialect or other columns may put right.
class TableError : public InputError {
public:
    TableError(const QString& source, ParseWarning warning)
        : InputError(source + ": " + warning.withOptionAdvice()), m_cause(std::move(warning)) {}

    const ParseWarning& cause() const { return m_cause; }

private:
    ParseWarning m_cause;
};

/// For what no dialect can put right.
[[noreturn]] inline void refuseTable(const QString& source, const QString& cause) {
    throw InputError(source + ": " + cause);
}

} // namespace fitlab
