#pragma once

#include "core/numerics/linalg/matrix.h"
#include "core/support/monitor.h"

#include <functional>

namespace fitlab {

/// A point of a search for the optimum.
struct Iterate {
    Matrix unknowns;
    /// A row for each example, and a column for each class.
    Matrix probabilities;
    /// The loss, plus any penalty.
    double value = 0;
};

/// The negative log-likelihood of the scores design · unknowns · mixingᵀ.
struct Likelihood {
    const Matrix& design;
    Matrix mixing;
    const std::vector<int>& labels;

    Matrix scoresAt(const Matrix& unknowns) const;
    Iterate at(Matrix unknowns) const;
    /// The gradient where the classes have these probabilities.
    Matrix gradient(Matrix probabilities) const;
};

/// The factorized Hessian Σ ddᵀ ⊗ Σ pₖ·pₗ·φφᵀ + I ⊗ penaltyHessian. The sums run over the pairs of classes and over the
/// rows, and d is the difference of a pair's rows of `mixing`.
class Hessian {
public:
    /// Terms whose pₖ·pₗ is at most `negligible` are left out.
    Hessian(const Likelihood& likelihood, const Matrix& probabilities, const Matrix& penaltyHessian, double negligible,
            Monitor& monitor);

    /// −H⁻¹ · gradient, in the shape of the unknowns.
    Matrix newtonStep(const Matrix& gradient) const;
    /// The BFGS update for a step and the change in the gradient that it made.
    void update(const Matrix& step, const Matrix& gradientChange);
    Index updateCount() const { return std::ssize(m_updates); }

private:
    struct Update {
        Vector step;
        Vector gradientChange;
        /// 1 ÷ their product, or 0 where that is not positive.
        double scale;
    };

    std::function<Vector(const Vector&)> m_solve;
    std::vector<Update> m_updates;
};

} // namespace fitlab
