#pragma once

#include "core/numerics/linalg/matrix.h"

#include <mpreal.h>
#include <qd/dd_real.h>

#include <cmath>

namespace fitlab {

// The solvers are written once and run in the cheapest of three arithmetics that gives enough correct digits.
using DoubleDouble = dd_real;
using BigFloat = mpfr::mpreal;

template <class Real>
inline constexpr double roundoff = 2.3e-16;
template <>
inline constexpr double roundoff<DoubleDouble> = 5e-32;
template <>
inline constexpr double roundoff<BigFloat> = 1e-288;

/// What is left of a column below this share of its length is rounding noise.
template <class Real>
inline constexpr double noiseLevel = 64 * roundoff<Real>;

/// MPFR keeps its precision for each thread, so every entry into BigFloat arithmetic calls this.
inline void prepareBigFloat() {
    BigFloat::set_default_prec(960);
}

inline double toDouble(double value) {
    return value;
}

inline double toDouble(const DoubleDouble& value) {
    return to_double(value);
}

inline double toDouble(const BigFloat& value) {
    return value.toDouble();
}

template <class Real>
Matrix rounded(const MatrixOf<Real>& values) {
    return values.unaryExpr([](const Real& value) { return toDouble(value); });
}

template <class Real>
MatrixOf<Real> widened(const MatrixView& values) {
    return values.unaryExpr([](double value) { return Real(value); });
}

/// The square root, which passes an overflow on quietly so that the caller can move to a wider arithmetic.
template <class Real>
Real root(const Real& value) {
    using std::sqrt;
    return value > 0.0 ? Real(sqrt(value)) : value;
}

template <class Real>
Real magnitude(const Real& value) {
    return value < 0.0 ? Real(-value) : value;
}

} // namespace fitlab
