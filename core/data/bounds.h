#pragma once

#include <cmath>

namespace fitlab {

/// The largest whole number that every JSON reader keeps exactly.
inline constexpr double maxSeed = 9007199254740991;
/// Data up to this size can be squared and summed without overflow.
inline constexpr double maxMagnitude = 1e100;

inline bool isUsableValue(double value) {
    return std::abs(value) <= maxMagnitude;
}

} // namespace fitlab
