#pragma once

#include <cmath>

namespace fitlab {

inline constexpr int maxPolynomialDegree = 30;
inline constexpr int maxLegendreDegree = 200;
inline constexpr double minGamma = 1e-4;
inline constexpr double maxGamma = 1e6;
inline constexpr double minLambda = 1e-12;
inline constexpr double minLassoLambda = 1e-9;
inline constexpr double maxLambda = 1e6;
inline constexpr int maxCentreCount = 500;
inline constexpr int maxEnsembleSize = 10'000;
inline constexpr int maxValidationRepeats = 1000;
/// The largest whole number that every JSON reader keeps exactly.
inline constexpr double maxSeed = 9007199254740991;
/// Data up to this size can be squared and summed without overflow.
inline constexpr double maxMagnitude = 1e100;

inline bool isUsableValue(double value) {
    return std::abs(value) <= maxMagnitude;
}

} // namespace fitlab
