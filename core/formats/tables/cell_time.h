#pragma once

#include "core/formats/tables/dialect.h"

#include <string_view>

namespace fitlab {

inline constexpr int usualFirstYear = 1950;

/// A date, perhaps with a time, in days since 1970 began. The month may be an English word, and a quarter is its first
/// day. The order matters only for a date in digits that does not start with a whole year. A year of two digits lies
/// in the hundred from `firstYear`.
std::optional<double> dateInCell(std::string_view cell, DateOrder order, int firstYear = usualFirstYear);

/// The same for 2019Q1 or Q1 2019 alone.
std::optional<double> quarterInCell(std::string_view cell);

/// The same for 20240105 or 2024, which are numbers unless the user says otherwise.
std::optional<double> dateInPlainDigits(std::string_view cell);

/// The first year of 2000-01, 2000/01 or 2000–2001.
std::optional<double> seasonInCell(std::string_view cell);

struct ClockTime {
    /// 25:00, 1:15:00, 1:00 PM and 01:02.25.
    enum class Form { TwoParts, ThreeParts, HalfDay, SplitSeconds };

    /// With the first number taken for hours.
    double seconds = 0;
    Form form = Form::TwoParts;
};

std::optional<ClockTime> clockInCell(std::string_view cell);

/// 9:30, 1:00 PM or 26:15:30, in hours.
std::optional<double> hoursInCell(std::string_view cell);

/// 25:00, 01:02.25 or 1:15:00, in minutes.
std::optional<double> minutesInCell(std::string_view cell);

/// Phase unwrapping: the time of day, moved by whole days to within 12 hours of the one before.
double unwrappedHours(double hours, double previous);

} // namespace fitlab
