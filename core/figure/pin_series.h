#pragma once

#include "core/figure/figure.h"

namespace fitlab {

/// The variants of Role::Pinned below this one are grey lines for reference. From it on, each has its own colour and
/// dashes.
inline constexpr int firstPinVariant = 6;

inline Series pinSeries(const Phrase& name, std::size_t pin) {
    return {name, Role::Pinned, Emphasis::Normal, firstPinVariant + static_cast<int>(pin)};
}

/// Which pinned model a series is, from 0.
inline std::optional<int> pinOf(const Series& series) {
    const bool isPin = series.role == Role::Pinned && series.variant >= firstPinVariant;
    return isPin ? std::optional(series.variant - firstPinVariant) : std::nullopt;
}

} // namespace fitlab
