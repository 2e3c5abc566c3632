#pragma once

#include "core/numerics/linalg/matrix.h"
#include "core/numerics/stats/softmax.h"
#include "core/support/monitor.h"

#include <functional>

namespace fitlab {

/// The negative log-likelihood of the scores design · unknowns · mixingᵀ.
struct Likelihood {
    Matrix design;
    Matrix mixing;
    const std::vector<int>& labels;

    Matrix scoresAt(const Matrix& unknowns) const;
    Matrix probabilitiesAt(const Matrix& unknowns) const { return probabilitiesOf(scoresAt(unknowns)); }
    double lossAt(const Matrix& unknowns) const;
    /// p − [label], with the label's entry summed from the others so that it keeps its digits when p is near 1.
    Matrix residuals(Matrix probabilities) const;
};

/// The factorized Hessian Σ ddᵀ ⊗ Σ pₖ·pₗ·φφᵀ + I ⊗ stiffness. The sums run over the pairs of classes and over the
/// rows, and d is the difference of a pair's rows of `mixing`.
class Hessian {
public:
    Hessian(const Likelihood& likelihood, const Matrix& probabilities, const Matrix& penaltyHessian, Monitor& monitor);

    /// Newton's step, in the shape of the unknowns.
    Matrix newtonStep(const Matrix& gradient) const {
        return m_solve(-gradient.reshaped()).reshaped(gradient.rows(), gradient.cols());
    }

private:
    std::function<Vector(const Vector&)> m_solve;
};

} // namespace fitlab
