#pragma once

#include "core/numerics/linalg/orthogonal.h"
#include "core/support/monitor.h"

namespace fitlab {

/// Minimizes ‖Rw − c‖² + λ‖w‖² for an upper trapezoid R of full row rank, and any λ ≥ 0.
///
/// Reflections from the right give the complete orthogonal decomposition R = [T 0]·Z with T triangular and Z
/// orthogonal. In u = Zw the penalty is the same and the coordinates past T do not change the fit, so they are 0: that
/// is the smallest-norm answer when λ = 0. For λ > 0, a QR update appends the rows √λ·I to T. The normal equations,
/// which would square the condition number, are never formed.
template <class Real>
class Ridge {
public:
    Ridge(const MatrixOf<Real>& r, Monitor& monitor)
        : m_rank(r.rows()), m_triangle(r.leftCols(m_rank)), m_excess(r.rightCols(r.cols() - m_rank).transpose()) {
        for (Index k = m_rank - 1; k >= 0 && m_excess.rows() > 0; --k) {
            monitor.checkpoint();
            const auto& reflection = m_reflections.emplace_back(m_triangle(k, k), columnFrom(m_excess, k, 0));
            reflection.applyToEach({&m_triangle(0, k), 1}, columnsAt(m_excess, 0, 0), k);
        }
    }
    ~Ridge() = default;
    Q_DISABLE_COPY_MOVE(Ridge)

    /// A column of weights for each column of c.
    MatrixOf<Real> solve(const MatrixOf<Real>& c, double lambda, Monitor& monitor) {
        m_augmented.resize(m_rank, m_rank + c.cols());
        m_augmented.leftCols(m_rank) = m_triangle;
        m_augmented.rightCols(c.cols()) = c;
        m_lambda = lambda;
        if (lambda > 0) {
            MatrixOf<Real> penaltyRows = MatrixOf<Real>::Constant(m_rank, m_augmented.cols(), Real(0.0));
            penaltyRows.diagonal().fill(root(Real(lambda)));
            qrAppendRows(m_augmented, std::move(penaltyRows), true, monitor);
        }
        MatrixOf<Real> u = m_augmented.rightCols(c.cols());
        for (Index target = 0; target < c.cols(); ++target) {
            monitor.checkpoint();
            backSubstitute(m_augmented, columnFrom(u, target, 0));
        }
        return applyZTransposed(u, monitor);
    }

    /// The trace of the last solve's hat matrix T·(TᵀT + λI)⁻¹·Tᵀ, which is rank − λ·‖F⁻¹‖² for the updated triangle F.
    double degreesOfFreedom(Monitor& monitor) const {
        Real inverseSquared = 0.0;
        for (Index k = 0; k < m_rank && m_lambda > 0; ++k) {
            monitor.checkpoint();
            std::vector<Real> unit(k + 1, Real(0.0));
            unit[k] = 1.0;
            backSubstitute(m_augmented, std::span(unit));
            inverseSquared += squaredLength(std::span(unit));
        }
        return std::max(0.0, toDouble(Real(static_cast<double>(m_rank) - m_lambda * inverseSquared)));
    }

private:
    /// w = Zᵀu.
    MatrixOf<Real> applyZTransposed(const MatrixOf<Real>& u, Monitor& monitor) const {
        MatrixOf<Real> weights = MatrixOf<Real>::Constant(m_rank + m_excess.rows(), u.cols(), Real(0.0));
        weights.topRows(m_rank) = u;
        for (Index k = 0; k < std::ssize(m_reflections) && weights.cols() > 0; ++k) {
            monitor.checkpoint();
            m_reflections[m_rank - 1 - k].applyToEach(columnsAt(weights, k, 0), columnsAt(weights, m_rank, 0),
                                                      weights.cols());
        }
        return weights;
    }

    Index m_rank;
    MatrixOf<Real> m_triangle;
    MatrixOf<Real> m_excess;
    std::vector<HouseholderReflection<Real>> m_reflections;
    MatrixOf<Real> m_augmented;
    double m_lambda = 0;
};

} // namespace fitlab
