#pragma once

#include "core/formats/tables/dialect.h"

#include <array>
#include <string_view>

namespace fitlab {

/// The signs that a spreadsheet writes beside a number, after one for none.
inline constexpr std::array<std::string_view, 6> unitSigns{"", "%", "$", "€", "£", "¥"};

/// The place in `unitSigns` of the sign beside a number.
std::size_t unitSignOf(std::string_view number);

/// A number in which the other mark, a space or an apostrophe may separate the thousands. It may have a unit sign, and
/// brackets for a minus, as in accounts.
std::optional<double> numberInCell(std::string_view cell, DecimalMark mark);

/// A date, perhaps with a time, in days since 1970 began. The order matters only when the year comes last.
std::optional<double> dateInCell(std::string_view cell, DateOrder order);

/// Whether it is a number or a date in any dialect.
bool holdsValue(std::string_view cell);

} // namespace fitlab
