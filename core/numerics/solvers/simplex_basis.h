#pragma once

#include "core/numerics/linalg/matrix.h"

#include <Eigen/LU>

namespace fitlab {

/// A square system whose rows are replaced one at a time, as in the simplex method.
///
/// It keeps LU factors and the product form of the inverse. A new row is a combination η of the present ones, so the
/// new matrix is E times the old, where E is the identity with η as one row. Keeping η costs n² operations, and
/// factorizing anew n³.
class SimplexBasis {
public:
    explicit SimplexBasis(Matrix rows) : m_rows(std::move(rows)), m_factors(m_rows) {}

    Vector solve(Vector values) const {
        for (const auto& [row, eta] : m_updates | std::views::reverse) {
            const double own = std::exchange(values(row), 0);
            values(row) = (own - eta.dot(values)) / eta(row);
        }
        return m_factors.solve(values);
    }

    /// The coefficients with which the rows add up to `sum`.
    Vector solveTransposed(const Vector& sum) const {
        Vector values = m_factors.transpose().solve(sum);
        for (const auto& [row, eta] : m_updates) {
            const double own = values(row) / eta(row);
            values -= own * eta;
            values(row) = own;
        }
        return values;
    }

    void replaceRow(Index row, const Vector& values) {
        m_updates.push_back({row, solveTransposed(values)});
        m_rows.row(row) = values;
        // A small system is quickly factorized, and a small pivot would magnify rounding errors.
        const Vector& eta = m_updates.back().eta;
        if (m_rows.rows() < 24 || m_updates.size() > 40 || !(std::abs(eta(row)) > 1e-4 * eta.lpNorm<Eigen::Infinity>()))
            refresh();
    }

    /// Factorizes anew, which removes the updates' rounding errors. Returns whether there were any updates.
    bool refresh() {
        if (m_updates.empty())
            return false;
        m_updates.clear();
        m_factors.compute(m_rows);
        return true;
    }

private:
    struct Update {
        Index row;
        Vector eta;
    };

    Matrix m_rows;
    Eigen::PartialPivLU<Matrix> m_factors;
    std::vector<Update> m_updates;
};

} // namespace fitlab
