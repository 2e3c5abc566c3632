#include "core/formats/tables/cell_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace fitlab {
namespace {

bool isAnyWordOf(std::string_view cell, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [cell](std::string_view word) {
        return word.size() == cell.size() && qstrnicmp(word.data(), cell.data(), word.size()) == 0;
    });
}

} // namespace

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

bool startsWithSheetError(std::string_view text) {
    return text.starts_with('#') &&
           std::ranges::any_of(std::array{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"},
                               [text](const char* error) { return text.starts_with(error); });
}

bool isMissingCell(std::string_view cell) {
    // Na is sodium, so this one keeps its case.
    return cell.empty() || cell == "NA" || isAnyWordOf(cell, {"nan", "n/a", "<na>", "null", "?"}) ||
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

SummaryWord summaryWordOf(std::string_view cell) {
    if (cell.size() < 3 || isAsciiDigit(cell.back()))
        return SummaryWord::None;
    if (cell.ends_with(':'))
        cell = trimmedCell(cell.substr(0, cell.size() - 1));
    if (isAnyWordOf(cell, {"total", "totals", "grand total", "subtotal", "sum", "summe", "gesamt", "totale", "totaal"}))
        return SummaryWord::Total;
    return isAnyWordOf(cell, {"average", "mean", "median", "all"}) ? SummaryWord::Average : SummaryWord::None;
}

} // namespace fitlab
