#pragma once

#include "core/numerics/linalg/matrix.h"

#include <Eigen/LU>

namespace fitlab {

/// A square system whose rows are replaced one at a time, as in the simplex method.
///
/// A new row is a sum of shares of the present ones, so the new matrix is E times the old, where E is the identity with
/// those shares as one row. Keeping the shares costs n² operations, and factorizing anew n³.
class SimplexBasis {
public:
    explicit SimplexBasis(Matrix rows) : m_rows(std::move(rows)), m_factors(m_rows) {}

    Vector solve(Vector values) const {
        for (const auto& [row, shares] : m_changes | std::views::reverse) {
            const double own = std::exchange(values(row), 0);
            values(row) = (own - shares.dot(values)) / shares(row);
        }
        return m_factors.solve(values);
    }

    /// The shares of the rows that add up to `sum`.
    Vector sharesIn(const Vector& sum) const {
        Vector values = m_factors.transpose().solve(sum);
        for (const auto& [row, shares] : m_changes) {
            const double own = values(row) / shares(row);
            values -= own * shares;
            values(row) = own;
        }
        return values;
    }

    void replaceRow(Index row, const Vector& values) {
        m_changes.push_back({row, sharesIn(values)});
        m_rows.row(row) = values;
        // A small system is quickly factorized, and a small pivot would magnify rounding errors.
        const Vector& shares = m_changes.back().shares;
        if (m_rows.rows() < 24 || m_changes.size() > 40 ||
            !(std::abs(shares(row)) > 1e-4 * shares.lpNorm<Eigen::Infinity>()))
            refresh();
    }

    /// Rids the factors of the changes' rounding errors. Returns whether there were any changes.
    bool refresh() {
        if (std::exchange(m_changes, {}).empty())
            return false;
        m_factors.compute(m_rows);
        return true;
    }

private:
    struct Change {
        Index row;
        Vector shares;
    };

    Matrix m_rows;
    Eigen::PartialPivLU<Matrix> m_factors;
    std::vector<Change> m_changes;
};

} // namespace fitlab
