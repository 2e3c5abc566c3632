#pragma once

#include "core/support/index.h"

#include <qd/dd_real.h>

// The few loops in which the solvers spend their time. They use AVX2 where the processor has it. Every sum runs in a
// fixed order and every product is rounded on its own, so they give the same bits with it and without.

namespace fitlab::kernels {

/// On wherever the processor allows. The tests switch it off, to compare.
extern bool useAvx2;

double dot(const double* a, const double* b, Index count);
dd_real dot(const dd_real* a, const dd_real* b, Index count);

/// sums += factor · values.
void addMultiple(double* sums, double factor, const double* values, Index count);
void addMultiple(dd_real* sums, const dd_real& factor, const dd_real* values, Index count);

/// sums += factor · (values − centre)².
void addSquaredDistances(double* sums, double factor, const double* values, double centre, Index count);
void addSquaredDistances(dd_real* sums, double factor, const dd_real* values, double centre, Index count);

/// Beyond this exponent e⁻ᵃ counts as 0, which keeps its products clear of slow subnormal numbers.
inline constexpr double maxNegativeExponent = 230;

/// Replaces each a ≥ 0 by e⁻ᵃ.
void expNegative(dd_real* values, Index count);

/// Part of a matrix that is stored column after column.
template <class Number>
struct Columns {
    Number* first;
    Index stride;
};

/// Applies the Householder reflection I − τ·v·vᵀ, v = (1, tail), to columns that each are a head and `count` more
/// numbers.
void reflect(Columns<double> heads, Columns<double> rests, Index columns, double tau, const double* tail, Index count);

/// The dot product of each column with `b`.
void dotEach(double* products, Columns<const double> a, Index columns, const double* b, Index count);

} // namespace fitlab::kernels
