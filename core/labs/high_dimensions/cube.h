#pragma once

// The geometry of the unit cube, centred on 0, as its dimension grows.

#include "core/numerics/matrix.h"
#include "core/numerics/random_stream.h"
#include "core/support/monitor.h"

namespace fitlab {

inline constexpr int maxDimensions = 100;

/// The share of the cube that the ball of diameter 1 fills: (π/4)^(D/2) / Γ(D/2 + 1).
double ballFraction(int dimensions);

/// Uniform points, a row each. More points or more dimensions leave the earlier coordinates as they are.
Matrix cubePoints(std::int64_t seed, Purpose purpose, Index count, int dimensions);

/// How many of the points thrown land in the ball, for D = 1 … maxDimensions.
std::vector<int> ballHits(std::int64_t seed, int throws, Monitor& monitor);

/// ‖aᵢ − bⱼ‖² in row i and column j.
Matrix squaredDistancesBetween(const Matrix& a, const Matrix& b);

} // namespace fitlab
