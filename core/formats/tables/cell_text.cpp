#include "core/formats/tables/cell_text.h"

#include "core/formats/tables/cell_time.h"

#include <QRegularExpression>
#include <QVarLengthArray>

#include <algorithm>
#include <span>

namespace fitlab {
namespace {

/// Takes a sign if there is one, and says whether it is a minus.
bool takeMinus(std::string_view& text) {
    return !skipPrefix(text, "+") && (skipPrefix(text, "-") || skipPrefix(text, "−") || skipPrefix(text, "–"));
}

bool takeUnitSign(std::string_view& text) {
    if (text.empty() || isAsciiDigit(text.front()))
        return false;
    for (const std::string_view sign : std::span(unitSigns).subspan(1)) {
        if (skipPrefix(text, sign)) {
            text = trimmedCell(text);
            return true;
        }
    }
    return false;
}

void dropUnitSignAtEnd(std::string_view& text) {
    if (text.empty() || isAsciiDigit(text.back()))
        return;
    for (const std::string_view sign : std::span(unitSigns).subspan(1)) {
        if (text.ends_with(sign)) {
            text = trimmedCell(text.substr(0, text.size() - sign.size()));
            return;
        }
    }
}

/// Leaves the digits and marks of -5, ($5), $-5 or -5 €, and says whether it is negative.
bool takeSigns(std::string_view& text) {
    const bool signLeads = takeUnitSign(text);
    const bool bracketed = text.starts_with('(') && text.ends_with(')');
    if (bracketed)
        text = trimmedCell(text.substr(1, text.size() - 2));
    const bool negative = bracketed || takeMinus(text);
    if (!signLeads && !takeUnitSign(text))
        dropUnitSignAtEnd(text);
    return negative;
}

std::string_view thousandsMarkAt(std::string_view text, DecimalMark decimal) {
    if (text.empty() || text.front() == (decimal == DecimalMark::Point ? '.' : ','))
        return {};
    for (const std::string_view mark : {",", ".", " ", "'", "’", "\u00A0", "\u202F", "\u2009"}) {
        if (text.starts_with(mark))
            return mark;
    }
    return {};
}

} // namespace

bool skipPrefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    if (found)
        text.remove_prefix(prefix.size());
    return found;
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits = text.substr(0, std::ranges::find_if_not(text, isAsciiDigit) - text.begin());
    text.remove_prefix(digits.size());
    return digits;
}

std::string_view trimmedCell(std::string_view cell) {
    constexpr std::string_view noBreakSpace = "\u00A0";
    const auto isBlank = [](unsigned char byte) { return byte <= ' '; };
    while (!cell.empty() && (isBlank(cell.front()) || cell.starts_with(noBreakSpace)))
        cell.remove_prefix(isBlank(cell.front()) ? 1 : noBreakSpace.size());
    while (!cell.empty() && (isBlank(cell.back()) || cell.ends_with(noBreakSpace)))
        cell.remove_suffix(isBlank(cell.back()) ? 1 : noBreakSpace.size());
    return cell;
}

QString cellText(std::string_view cell) {
    return QString::fromUtf8(cell.data(), std::ssize(cell)).simplified().normalized(QString::NormalizationForm_C);
}

bool isAnyWordOf(std::string_view cell, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [cell](std::string_view word) {
        return word.size() == cell.size() && qstrnicmp(word.data(), cell.data(), word.size()) == 0;
    });
}

bool startsWithSheetError(std::string_view text) {
    static const QRegularExpression pattern(
        R"(^(?:#(?:N/[AD]|NV|GETTING_DATA)\b|#[¡¿]?[\p{Lu}/0_]+[!?](?! )|Err:\d{3}$|#{3,}\z))");
    return (text.starts_with('#') || text.starts_with("Err:")) &&
           pattern.match(QString::fromUtf8(QByteArrayView(text.substr(0, 60)))).hasMatch();
}

bool isMissingCell(std::string_view cell) {
    // Na is sodium, so this one keeps its case.
    return cell.empty() || cell == "NA" || isAnyWordOf(cell, {"nan", "n/a", "<na>", "null", "?", ".", "..", "..."}) ||
           startsWithSheetError(cell);
}

bool isInfinityCell(std::string_view cell) {
    if (cell.starts_with('-') || cell.starts_with('+'))
        cell.remove_prefix(1);
    return isAnyWordOf(cell, {"inf", "infinity", "∞"});
}

bool isUnitCell(std::string_view cell) {
    static const QRegularExpression pattern(
        R"(^(\(.*\)|\[.*\]|(?<unit>([kMGcdmµμun]?(m|g|s|l|L|N|J|W|Wh|V|A|Pa|Hz|mol|bar|Ω)|°[CF]?|deg|rad|K|h|min|sec|)"
        R"(days?|years?|ft|in|mi|lbs?|oz|mph|mpg|rpm|ppm|dB|units?|USD|EUR|GBP|[-%$€£])(\^?[23²³])?)([/·*](?&unit))*)$)");
    return pattern.match(cellText(cell)).hasMatch();
}

std::size_t unitSignOf(std::string_view number) {
    if (std::ranges::all_of(number, [](char byte) { return byte >= '+' && byte <= 'e'; }))
        return 0;
    for (std::size_t place = 1; place < unitSigns.size(); ++place) {
        if (number.find(unitSigns[place]) != std::string_view::npos)
            return place;
    }
    return 0;
}

std::optional<double> numberInCell(std::string_view cell, DecimalMark mark) {
    QVarLengthArray<char, 64> plain;
    const auto append = [&plain](std::string_view part) { plain.append(part.data(), std::ssize(part)); };
    const bool negative = takeSigns(cell);
    const std::string_view leading = takeDigits(cell);
    append(leading);
    if (const std::string_view thousands = thousandsMarkAt(cell, mark); !thousands.empty()) {
        if (leading.empty() || leading.size() > 3 || leading.front() == '0')
            return std::nullopt;
        while (skipPrefix(cell, thousands)) {
            const std::string_view group = takeDigits(cell);
            if (group.size() != 3)
                return std::nullopt;
            append(group);
        }
        // Nobody groups the digits before an exponent, so 1.234e5 has one reading.
        if (cell.starts_with('e') || cell.starts_with('E'))
            return std::nullopt;
    }
    if (skipPrefix(cell, mark == DecimalMark::Point ? "." : ",")) {
        append(".");
        append(takeDigits(cell));
    }
    if (skipPrefix(cell, "e") || skipPrefix(cell, "E")) {
        append(takeMinus(cell) ? "e-" : "e");
        append(takeDigits(cell));
    }
    if (!cell.empty() || plain.empty())
        return std::nullopt;
    bool read = false;
    const double value = QByteArrayView(plain.data(), plain.size()).toDouble(&read);
    return read ? std::optional(negative ? -value : value) : std::nullopt;
}

bool holdsValue(std::string_view cell) {
    return numberInCell(cell, DecimalMark::Point) || numberInCell(cell, DecimalMark::Comma) || clockInCell(cell) ||
           ((dateInCell(cell, DateOrder::DayFirst) || dateInCell(cell, DateOrder::MonthFirst)) && !quarterInCell(cell));
}

} // namespace fitlab
