#include "core/numerics/nested_polynomials.h"

namespace fitlab {

NestedPolynomials::NestedPolynomials(const Eigen::Ref<const Vector>& x, const MatrixView& targets, int wantedDegree,
                                     Monitor& monitor)
    : m_low(x.minCoeff()), m_projections(wantedDegree + 1, targets.cols()) {
    if (const double width = x.maxCoeff() - m_low; width > 0)
        m_stretch = 2 / width;
    const Eigen::ArrayXd z = scaled(x);
    Eigen::ArrayXd before = Eigen::ArrayXd::Zero(x.size());
    Eigen::ArrayXd last = Eigen::ArrayXd::Ones(x.size());
    Matrix residuals = targets;
    double beta = 0;
    for (int k = 0;; ++k) {
        monitor.checkpoint();
        for (Index target = 0; target < targets.cols(); ++target) {
            m_projections(k, target) = (residuals.col(target).array() * last).mean();
            residuals.col(target).array() -= m_projections(k, target) * last;
        }
        if (k == wantedDegree)
            return;
        before = z * last - beta * before;
        const double alpha = (before * last).mean();
        before -= alpha * last;
        beta = std::sqrt(before.square().mean());
        if (beta < 1e-4)
            return;
        before *= 1 / beta;
        // Orthogonality is lost along a few isolated inputs, and shows against the constant and against z.
        if (std::abs(before.mean()) > 1e-11 || (k > 0 && std::abs((before * z).mean()) > 1e-11))
            return;
        before.swap(last);
        m_steps.push_back({alpha, beta});
    }
}

} // namespace fitlab
