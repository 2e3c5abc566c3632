#pragma once

#include <QString>

#include <string_view>

namespace fitlab {

inline bool isAsciiDigit(char character) {
    return character >= '0' && character <= '9';
}

/// Without the spaces, no-break spaces and control characters around it.
std::string_view trimmedCell(std::string_view cell);

/// As a name or a label: on one line, and with each accented letter in one form.
QString cellText(std::string_view cell);

/// #N/A, #DIV/0! and their like.
bool startsWithSheetError(std::string_view text);

/// Empty, or one of the words that programs write for a missing value.
bool isMissingCell(std::string_view cell);

/// An infinite number as programs write it. It is not a missing cell, because a class may be called inf.
bool isInfinityCell(std::string_view cell);

/// A common unit of measure, or anything in brackets.
bool isUnitCell(std::string_view cell);

/// Words that label a row as a summary of others. An `Average` may well be a category instead.
enum class SummaryWord { None, Total, Average };
SummaryWord summaryWordOf(std::string_view cell);

} // namespace fitlab
