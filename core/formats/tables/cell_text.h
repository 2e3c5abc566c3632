#pragma once

#include "core/formats/tables/dialect.h"

#include <array>
#include <string_view>

namespace fitlab {

inline bool isAsciiDigit(char character) {
    return character >= '0' && character <= '9';
}

/// Each takes what it finds from the front of the text.
bool skipPrefix(std::string_view& text, std::string_view prefix);
std::string_view takeDigits(std::string_view& text);

/// Without the spaces, no-break spaces and control characters around it.
std::string_view trimmedCell(std::string_view cell);

/// As a name or a label: on one line, and with each accented letter in one form.
QString cellText(std::string_view cell);

/// Whatever its case.
bool isAnyWordOf(std::string_view cell, std::initializer_list<std::string_view> words);

/// #N/A, #DIV/0!, Err:502 and their like, in any language.
bool startsWithSheetError(std::string_view text);

/// Empty, or one of the words that programs write for a missing value.
bool isMissingCell(std::string_view cell);

/// An infinite number as programs write it. It is not a missing cell, because a class may be called inf.
bool isInfinityCell(std::string_view cell);

/// A common unit of measure, or anything in brackets.
bool isUnitCell(std::string_view cell);

/// The signs that a spreadsheet writes beside a number, after one for none.
inline constexpr std::array<std::string_view, 6> unitSigns{"", "%", "$", "€", "£", "¥"};

/// The place in `unitSigns` of the sign beside a number.
std::size_t unitSignOf(std::string_view number);

/// A number in which the other mark, a space or an apostrophe may separate the thousands. It may have a unit sign, and
/// brackets for a minus, as in accounts.
std::optional<double> numberInCell(std::string_view cell, DecimalMark mark);

/// Whether it is a number, a date or a time in any dialect. A quarter does not count, since it often names a column.
bool holdsValue(std::string_view cell);

/// Neither a value nor missing.
inline bool isWordCell(std::string_view cell) {
    return !isMissingCell(cell) && !holdsValue(cell);
}

/// A whole number from 1800 to 2100.
inline bool isYearCell(std::string_view cell) {
    return cell.size() == 4 && std::ranges::all_of(cell, isAsciiDigit) && cell >= "1800" && cell <= "2100";
}

} // namespace fitlab
