#pragma once

#include "core/numerics/linalg/matrix.h"
#include "core/support/monitor.h"

#include <span>

namespace fitlab {

/// The least-squares polynomials in one input of every degree at once, for O(points × degree) work.
///
/// The polynomials q₀, q₁, … that are orthonormal on the training inputs obey βₖ₊₁·qₖ₊₁ = (z − αₖ)·qₖ − βₖ·qₖ₋₁, and
/// the fit of degree d is the sum of ⟨qₖ, y⟩·qₖ up to k = d (Forsythe's method). In floating point the recurrence
/// drifts from orthogonality as the degree nears the number of distinct inputs; it is watched, and stops before that
/// matters.
class NestedPolynomials {
public:
    NestedPolynomials(const Eigen::Ref<const Vector>& x, const MatrixView& targets, int wantedDegree, Monitor& monitor);

    /// The highest degree that can be trusted, which may be lower than the one wanted.
    int degree() const { return static_cast<int>(m_steps.size()); }

    /// A row for each x. Column `place × targets + target` is the fit whose degree has that place in `degrees`, which
    /// ascend or descend.
    Matrix predict(const Eigen::Ref<const Vector>& x, std::span<const int> degrees) const;

private:
    struct Step {
        double alpha;
        double beta;
        double inverseBeta;
    };

    double scaled(double x) const { return (x - m_low) * m_scale - 1; }

    double m_low;
    double m_scale = 0;
    std::vector<Step> m_steps;
    Matrix m_projections;
};

} // namespace fitlab
