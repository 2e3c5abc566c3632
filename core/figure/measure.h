#pragma once

#include "core/support/interval.h"

#include <QString>

#include <array>
#include <string_view>

namespace fitlab {

/// A result that a lesson can quote and check by its key. Those that several labs give are members here. A lab declares
/// its own in its header, in the namespace `measures`, and lists them in its Presentation.
struct Measure {
    std::string_view key;

    static const Measure None, TrainError, TestError, Noise, Best, LargestWeight, NonZero, BandWidth;

    bool operator==(const Measure&) const = default;
};

inline constexpr Measure Measure::None{};
inline constexpr Measure Measure::TrainError{"train_error"};
inline constexpr Measure Measure::TestError{"test_error"};
inline constexpr Measure Measure::Noise{"noise"};
inline constexpr Measure Measure::Best{"best"};
inline constexpr Measure Measure::LargestWeight{"largest_weight"};
inline constexpr Measure Measure::NonZero{"non_zero"};
inline constexpr Measure Measure::BandWidth{"band_width"};

inline constexpr std::array sharedMeasures{Measure::TrainError,    Measure::TestError, Measure::Noise,    Measure::Best,
                                           Measure::LargestWeight, Measure::NonZero,   Measure::BandWidth};

struct Reading {
    Measure measure = Measure::None;
    double value = undefined;
    /// As the window writes it.
    QString text{};
};

} // namespace fitlab
