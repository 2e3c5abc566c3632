#include "core/formats/tables/column_format.h"

#include "core/formats/tables/cell_text.h"

#include <QRegularExpression>

namespace fitlab {

std::optional<double> ColumnFormat::valueOf(std::string_view cell) const {
    if (missing.hasText(cell))
        return std::nullopt;
    switch (kind) {
    case ColumnKind::Dates: {
        const std::optional<double> days = dateInCell(cell, dateOrder, firstYear);
        return days || !isDeclared ? days : dateInPlainDigits(cell);
    }
    case ColumnKind::Hours:
    case ColumnKind::Overnight: return hoursInCell(cell);
    case ColumnKind::Minutes: return minutesInCell(cell);
    case ColumnKind::Labels: return std::nullopt;
    case ColumnKind::Numbers: break;
    }
    // Beside 5%, a plain 0.05 could mean either of two things.
    std::optional<double> value = unitSignOf(cell) == unitSign ? numberInCell(cell, decimal) : std::nullopt;
    if (!value && isDeclared)
        value = seasonInCell(cell);
    return value && isUsableValue(*value) && !missing.hasNumber(*value) ? value : std::nullopt;
}

bool ColumnFormat::isDeclaredMissing(std::string_view cell) const {
    return missing.hasText(cell) || missing.hasNumber(numberInCell(cell, decimal).value_or(undefined));
}

bool ColumnFormat::isMissingLabel(std::string_view cell) const {
    return (isDeclared ? cell.empty() : isMissingCell(cell)) || isDeclaredMissing(cell);
}

QString ColumnFormat::optionFor(ColumnKind other) const {
    static const QRegularExpression plain(R"(^[\w.]+$)");
    const QString value = name + '=' + columnKindWords()[static_cast<int>(other)];
    return "--column " + (name.contains(plain) ? value : '"' + value + '"');
}

void CellTally::add(std::string_view cell, qsizetype cellLine) {
    if (count++ == 0) {
        line = cellLine;
        text = cellText(cell);
    }
}

QString CellTally::in(const QString& sentence, const ColumnFormat& column) const {
    return sentence.arg(QString::number(line), text, column.name);
}

QString CellTally::in(const QString& sentence, const ColumnFormat& column, const CellTally& second) const {
    return sentence.arg(QString::number(line), text, column.name, QString::number(second.line), second.text);
}

} // namespace fitlab
