#pragma once

#include "core/support/interval.h"

#include <QString>

#include <array>
#include <string_view>

namespace fitlab {

/// A result that a lesson can quote and check by its key. Those that several labs give stand here. A lab declares
/// its own in its header, in the same namespace, and lists them in its Presentation.
struct Measure {
    std::string_view key;
    /// Whether it tells which model is best. A lesson hides that until its task is done.
    bool namesBest = false;

    bool operator==(const Measure&) const = default;
};

namespace measures {
inline constexpr Measure none{};
inline constexpr Measure trainError{"train_error"};
inline constexpr Measure testError{"test_error"};
inline constexpr Measure noise{"noise"};
inline constexpr Measure best{"best", true};
inline constexpr Measure bestTestError{"best_test_error"};
inline constexpr Measure largestWeight{"largest_weight"};
inline constexpr Measure nonZero{"non_zero"};
inline constexpr Measure bandWidth{"band_width"};
} // namespace measures

inline constexpr std::array sharedMeasures{measures::trainError, measures::testError,     measures::noise,
                                           measures::best,       measures::largestWeight, measures::nonZero,
                                           measures::bandWidth,  measures::bestTestError};

struct Reading {
    Measure measure = measures::none;
    double value = undefined;
    /// As the window writes it.
    QString text{};
};

} // namespace fitlab
