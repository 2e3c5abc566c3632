#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace fitlab {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

/// Data up to this size can be squared and summed without overflow.
inline constexpr double maxMagnitude = 1e100;

inline bool isUsableValue(double value) {
    return std::abs(value) <= maxMagnitude;
}

/// A closed interval, empty until a value is included.
struct Interval {
    double low = infinity;
    double high = -infinity;

    /// The smallest interval around the finite values.
    template <class Values>
    static Interval around(const Values& values) {
        Interval result;
        for (const double value : values)
            result.include(value);
        return result;
    }

    void include(double value) {
        if (std::isfinite(value)) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }

    void include(const Interval& other) {
        include(other.low);
        include(other.high);
    }

    bool empty() const { return low > high; }
    bool contains(double value) const { return low <= value && value <= high; }
    double width() const { return high - low; }
    double clamp(double value) const { return std::clamp(value, low, high); }
    double at(double share) const { return std::lerp(low, high, share); }
    double shareOf(double value) const { return (value - low) / width(); }

    bool operator==(const Interval&) const = default;
};

} // namespace fitlab
