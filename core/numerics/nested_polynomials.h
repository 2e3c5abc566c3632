#pragma once

#include "core/numerics/vector_operations.h"
#include "core/support/monitor.h"

namespace fitlab {

/// The least-squares polynomials in one input of every degree at once, for O(points × degree) work.
///
/// The polynomials q₀, q₁, … that are orthonormal on the training inputs obey βₖ₊₁·qₖ₊₁ = (z − αₖ)·qₖ − βₖ·qₖ₋₁, and
/// the fit of degree d is the sum of ⟨qₖ, y⟩·qₖ up to k = d. In floating point the recurrence drifts from
/// orthogonality as the degree nears the number of distinct inputs; it is watched, and stops before that matters.
class NestedPolynomials {
public:
    NestedPolynomials(const Eigen::Ref<const Vector>& x, const MatrixView& targets, int wantedDegree, Monitor& monitor);

    /// The highest degree that can be trusted, which may be lower than the one wanted.
    int degree() const { return static_cast<int>(m_steps.size()); }

    /// q₀ … q_degree, with a row for each x.
    Matrix basisAt(const Eigen::Ref<const Vector>& x) const;

    /// The zeros of q_degree, which are the eigenvalues of the tridiagonal matrix of the α and β.
    Vector zerosOfLast() const;

    /// Calls `use(degree, predictions)` for each degree in turn, with a row for each x and a column for each target.
    template <class Use>
    void predict(const Eigen::Ref<const Vector>& x, Use use) const {
        const Eigen::ArrayXd z = scaled(x);
        Eigen::ArrayXd before = Eigen::ArrayXd::Zero(x.size());
        Eigen::ArrayXd last = Eigen::ArrayXd::Ones(x.size());
        Matrix sums = m_projections.row(0).replicate(x.size(), 1);
        use(0, sums);
        double beta = 0;
        for (int k = 0; k < degree(); ++k) {
            before = ((z - m_steps[k].alpha) * last - beta * before) * (1 / m_steps[k].beta);
            before.swap(last);
            beta = m_steps[k].beta;
            for (Index target = 0; target < sums.cols(); ++target)
                addMultiple(sums.col(target).data(), m_projections(k + 1, target), last.data(), last.size());
            use(k + 1, sums);
        }
    }

private:
    struct Step {
        double alpha;
        double beta;
    };

    Eigen::ArrayXd scaled(const Eigen::Ref<const Vector>& x) const { return (x.array() - m_low) * m_stretch - 1; }

    double m_low;
    double m_stretch = 0;
    std::vector<Step> m_steps;
    Matrix m_projections;
};

} // namespace fitlab
