#pragma once

#include "core/numerics/linalg/arithmetic.h"
#include "core/numerics/linalg/kernels.h"

#include <span>

// The operations of kernels.h in every arithmetic, on parts of matrices.

namespace fitlab {

template <class Real>
std::span<Real> columnPart(MatrixOf<Real>& matrix, Index column, Index firstRow, Index rowCount) {
    return {matrix.data() + column * matrix.rows() + firstRow, static_cast<std::size_t>(rowCount)};
}

template <class Real>
std::span<Real> columnFrom(MatrixOf<Real>& matrix, Index column, Index firstRow) {
    return columnPart(matrix, column, firstRow, matrix.rows() - firstRow);
}

template <class Real>
kernels::Columns<Real> columnsAt(MatrixOf<Real>& matrix, Index row, Index column) {
    return {matrix.data() + column * matrix.rows() + row, matrix.rows()};
}

template <class Real>
void addProductTo(Real& sum, const Real& a, const Real& b) {
    // In place, since a BigFloat temporary is allocated on the heap.
    if constexpr (std::is_same_v<Real, BigFloat>)
        mpfr_fma(sum.mpfr_ptr(), a.mpfr_srcptr(), b.mpfr_srcptr(), sum.mpfr_srcptr(), MPFR_RNDN);
    else
        sum += a * b;
}

/// BigFloat arithmetic has no kernels, and a few doubles are not worth a call.
template <class Real>
bool isWorthAKernel(Index count) {
    return std::is_same_v<Real, DoubleDouble> || count >= 8;
}

template <class Real>
Real dot(const Real* a, const Real* b, Index count) {
    if constexpr (!std::is_same_v<Real, BigFloat>) {
        if (isWorthAKernel<Real>(count))
            return kernels::dot(a, b, count);
    }
    Real sum = 0.0;
    for (Index i = 0; i < count; ++i)
        addProductTo(sum, a[i], b[i]);
    return sum;
}

template <class Real>
Real dot(std::span<Real> a, std::span<Real> b) {
    return dot(a.data(), b.data(), std::ssize(a));
}

template <class Real>
Real squaredLength(std::span<Real> values) {
    return dot(values, values);
}

/// The dot product of `values` with each of `count` columns from `first` on.
template <class Real>
std::vector<Real> dotEach(const MatrixOf<Real>& matrix, Index first, Index count, const Real* values) {
    std::vector<Real> products(count);
    const Real* columns = matrix.data() + first * matrix.rows();
    if constexpr (std::is_same_v<Real, double>) {
        kernels::dotEach(products.data(), {columns, matrix.rows()}, count, values, matrix.rows());
    } else {
        for (Index column = 0; column < count; ++column)
            products[column] = dot(columns + column * matrix.rows(), values, matrix.rows());
    }
    return products;
}

/// sums += factor · values.
template <class Real>
void addMultiple(Real* sums, const std::type_identity_t<Real>& factor, const Real* values, Index count) {
    if constexpr (!std::is_same_v<Real, BigFloat>) {
        if (isWorthAKernel<Real>(count))
            return kernels::addMultiple(sums, factor, values, count);
    }
    for (Index i = 0; i < count; ++i)
        addProductTo(sums[i], factor, values[i]);
}

/// Replaces each a ≥ 0 by e⁻ᵃ, which is 0 beyond kernels::maxNegativeExponent.
template <class Real>
void expNegative(std::span<Real> values) {
    if constexpr (std::is_same_v<Real, DoubleDouble>) {
        kernels::expNegative(values.data(), std::ssize(values));
    } else {
        using std::exp;
        for (Real& value : values)
            value = value < kernels::maxNegativeExponent ? Real(exp(-value)) : Real(0.0);
    }
}

} // namespace fitlab
