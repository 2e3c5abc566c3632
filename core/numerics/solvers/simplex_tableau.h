#pragma once

#include "core/numerics/linalg/vector_operations.h"

#include <Eigen/LU>

namespace fitlab {

/// The simplex method's condensed tableau: each of some vectors as a combination of the rows of a square matrix, the
/// basis. Replacing a row of the basis is one Gauss–Jordan pivot, which takes a single pass over the tableau.
class SimplexTableau {
public:
    /// `vectors` has a row for each.
    SimplexTableau(const Matrix& vectors, const Eigen::PartialPivLU<Matrix>& basis) {
        const Matrix columns = basis.transpose().solve(Matrix(vectors.transpose()));
        m_coefficients = columns.transpose();
    }

    /// A row for each vector, and a column for each row of the basis.
    const Matrix& coefficients() const { return m_coefficients; }

    /// Puts the vector with these coefficients in the place of another.
    void replace(Index place, const Vector& coefficients) { m_coefficients.row(place) = coefficients; }

    /// `entering` holds the coefficients of the basis's new row.
    void pivot(Index leaving, const Vector& entering) {
        m_coefficients.col(leaving) /= entering(leaving);
        for (Index k = 0; k < entering.size(); ++k) {
            if (k != leaving)
                addMultiple(&m_coefficients(0, k), -entering(k), &m_coefficients(0, leaving), m_coefficients.rows());
        }
        ++m_pivots;
        m_lastPivot = std::abs(entering(leaving)) / entering.lpNorm<Eigen::Infinity>();
    }

    /// False once it should be made anew from a factorization. Rounding errors grow with each pivot, and most with one
    /// that is below `minPivot` of its row.
    bool isAccurate(double minPivot) const {
        return m_pivots < 50 + 4 * m_coefficients.cols() && m_lastPivot > minPivot;
    }

private:
    Matrix m_coefficients;
    Index m_pivots = 0;
    double m_lastPivot = 1;
};

} // namespace fitlab
