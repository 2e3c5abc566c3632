#pragma once

#include "core/numerics/linalg/vector_operations.h"
#include "core/support/monitor.h"

namespace fitlab {

/// The Householder reflection I − τ·v·vᵀ, v = (1, tail), that turns (head, tail) into (±length, 0).
/// It writes the length to `head` and keeps v in the place of `tail`, which must outlive it.
template <class Real>
class HouseholderReflection {
public:
    HouseholderReflection(Real& head, std::span<Real> tail) : m_tail(tail) {
        const Real tailSquared = squaredLength(tail);
        if (tailSquared == 0.0)
            return;
        const Real length = root<Real>(head * head + tailSquared);
        const Real image = head < 0.0 ? length : Real(-length);
        const Real scale = 1.0 / (head - image);
        for (Real& value : tail)
            value *= scale;
        m_tau = (image - head) / image;
        head = image;
    }

    void apply(Real& head, std::span<Real> tail) const {
        if (m_tau == 0.0)
            return;
        const Real step = m_tau * (head + dot(m_tail, tail));
        head -= step;
        addMultiple(tail.data(), -step, m_tail.data(), std::ssize(tail));
    }

    /// To each of several columns, whose heads may lie in another matrix than their tails.
    void applyToEach(kernels::Columns<Real> heads, kernels::Columns<Real> tails, Index columns) const {
        if constexpr (std::is_same_v<Real, double>) {
            if (m_tau != 0)
                kernels::reflect(heads, tails, columns, m_tau, m_tail.data(), std::ssize(m_tail));
        } else {
            for (Index column = 0; column < columns; ++column)
                apply(heads.first[column * heads.stride], {tails.first + column * tails.stride, m_tail.size()});
        }
    }

private:
    std::span<Real> m_tail;
    Real m_tau = 0.0;
};

/// Updates the upper trapezoid of a QR factorization for added rows, by Householder reflections. With `areDiagonal`,
/// row k of them has nothing before column k.
template <class Real>
void qrAppendRows(MatrixOf<Real>& triangle, MatrixOf<Real> added, bool areDiagonal, Monitor& monitor) {
    for (Index k = 0; k < triangle.rows(); ++k) {
        monitor.checkpoint();
        const Index rows = areDiagonal ? k + 1 : added.rows();
        const HouseholderReflection reflection(triangle(k, k), columnPart(added, k, 0, rows));
        if (k + 1 < added.cols())
            reflection.applyToEach(columnsAt(triangle, k, k + 1), columnsAt(added, 0, k + 1), added.cols() - k - 1);
    }
}

/// Reflects rows k and on so that column k has only zeros below its diagonal.
template <class Real>
void clearBelowDiagonal(MatrixOf<Real>& system, Index k) {
    const HouseholderReflection reflection(system(k, k), columnFrom(system, k, k + 1));
    if (k + 1 < system.cols())
        reflection.applyToEach(columnsAt(system, k, k + 1), columnsAt(system, k + 1, k + 1), system.cols() - k - 1);
    std::ranges::fill(columnFrom(system, k, k + 1), Real(0.0));
}

/// The Givens rotation that turns (upper, lower) into (length, 0).
template <class Real>
class GivensRotation {
public:
    GivensRotation(const Real& upper, const Real& lower) {
        const Real length = root<Real>(upper * upper + lower * lower);
        if (length > 0.0) {
            m_cosine = upper / length;
            m_sine = lower / length;
        }
    }

    void apply(Real& upper, Real& lower) const {
        const Real rotated = m_cosine * upper + m_sine * lower;
        lower = m_cosine * lower - m_sine * upper;
        upper = rotated;
    }

private:
    Real m_cosine = 1.0;
    Real m_sine = 0.0;
};

/// Solves R·u = values in place, where R is the leading upper triangle of `system` with as many rows as `values`.
template <class Real>
void backSubstitute(const MatrixOf<Real>& system, std::span<Real> values) {
    for (Index k = std::ssize(values) - 1; k >= 0; --k) {
        values[k] /= system(k, k);
        if (values[k] != 0.0)
            addMultiple(values.data(), -values[k], &system(0, k), k);
    }
}

/// Solves Rᵀ·u = values in place.
template <class Real>
void forwardSubstitute(const MatrixOf<Real>& system, std::span<Real> values) {
    for (Index k = 0; k < std::ssize(values); ++k)
        values[k] = (values[k] - dot(&system(0, k), values.data(), k)) / system(k, k);
}

} // namespace fitlab
