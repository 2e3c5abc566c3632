#pragma once

#include "core/support/interval.h"

namespace fitlab {

inline constexpr Interval azimuthRange{-180, 180};
/// A surface is never seen from below, which its drawing order relies on.
inline constexpr Interval elevationRange{0, 90};
inline constexpr int maxOfferedInputs = 500;
inline constexpr int maxDimensions = 100;
/// The values of γ that are tried on points in the unit cube.
inline constexpr Interval cubeGammas{1e-2, 1e6};

} // namespace fitlab
