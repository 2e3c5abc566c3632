#include "core/numerics/nested_polynomials.h"

#include <Eigen/Eigenvalues>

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
    const Index rows = x.size();
    const auto meanProduct = [rows](const double* a, const double* b) {
        return dot(a, b, rows) / static_cast<double>(rows);
    };
    m_steps.reserve(wantedDegree);
    double beta = 0;
    for (int k = 0;; ++k) {
        monitor.checkpoint();
        for (Index target = 0; target < targets.cols(); ++target) {
            m_projections(k, target) = meanProduct(&residuals(0, target), last.data());
            addMultiple(&residuals(0, target), -m_projections(k, target), last.data(), rows);
        }
        if (k == wantedDegree)
            return;
        before = z * last - beta * before;
        const double alpha = meanProduct(before.data(), last.data());
        addMultiple(before.data(), -alpha, last.data(), rows);
        beta = std::sqrt(meanProduct(before.data(), before.data()));
        if (beta < 1e-4)
            return;
        before *= 1 / beta;
        // Orthogonality is lost along a few isolated inputs, and shows against the constant and against z.
        if (std::abs(before.mean()) > 1e-11 || (k > 0 && std::abs(meanProduct(before.data(), z.data())) > 1e-11))
            return;
        before.swap(last);
        m_steps.push_back({alpha, beta});
    }
}

Matrix NestedPolynomials::basisAt(const Eigen::Ref<const Vector>& x) const {
    const Eigen::ArrayXd z = scaled(x);
    Matrix basis = Matrix::Ones(x.size(), degree() + 1);
    for (int k = 0; k < degree(); ++k) {
        basis.col(k + 1) = (z - m_steps[k].alpha) * basis.col(k).array();
        if (k > 0)
            basis.col(k + 1) -= m_steps[k - 1].beta * basis.col(k - 1);
        basis.col(k + 1) /= m_steps[k].beta;
    }
    return basis;
}

Vector NestedPolynomials::zerosOfLast() const {
    Vector alphas(degree());
    Vector betas(degree());
    for (int k = 0; k < degree(); ++k) {
        alphas(k) = m_steps[k].alpha;
        betas(k) = m_steps[k].beta;
    }
    Eigen::SelfAdjointEigenSolver<Matrix> solver;
    solver.computeFromTridiagonal(alphas, betas.head(degree() - 1), Eigen::EigenvaluesOnly);
    return m_low + (solver.eigenvalues().array() + 1) / m_stretch;
}

} // namespace fitlab
