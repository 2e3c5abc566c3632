#pragma once

#include "core/formats/tables/dialect.h"

#include <string_view>

namespace fitlab {

/// A date, perhaps with a time, in days since 1970 began. The month may be an English word. The order matters only when
/// it is a number and the year comes last.
std::optional<double> dateInCell(std::string_view cell, DateOrder order);

/// Whether a date is written as Jan-24 or 3/4/24, where the 24 may be a day. dateInCell takes it for the year.
bool hasDoubtfulYear(std::string_view cell);

/// 9:30, 1:00 PM or 26:15:30, in hours.
std::optional<double> hoursInCell(std::string_view cell);

} // namespace fitlab
