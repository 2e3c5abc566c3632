#include "core/numerics/thin_design.h"

#include <numbers>

namespace fitlab {
namespace {

/// exp(−a(t − μ)²) is at most exp(a·sinh²s) on the Bernstein ellipse of radius eˢ, so its interpolant of degree n on
/// [−1, 1] errs by at most 4·exp(a·sinh²s − ns) / (eˢ − 1), whatever s is.
double chebyshevPointsFor(double a) {
    double degree = infinity;
    for (int step = -24; step <= 8; ++step) {
        const double s = std::exp2(step / 4.0);
        degree = std::min(degree, (a * std::pow(std::sinh(s), 2) + std::log(4e16 / std::expm1(s))) / s);
    }
    return std::ceil(degree) + 1;
}

} // namespace

std::optional<SmoothBumps> SmoothBumps::over(const FeatureMap& features, const MatrixView& x) {
    const Index smaller = std::min(features.size(), x.rows());
    if (features.basis() != Basis::Rbf || x.cols() != 1 || smaller < 64)
        return std::nullopt;
    const InputScale& scale = features.scales().front();
    const Interval span{scale.scaled(x.minCoeff()), scale.scaled(x.maxCoeff())};
    const double count = chebyshevPointsFor(features.gamma() * std::pow(span.width() / 2, 2));
    if (!(span.width() > 1e-100 && 2 * count <= static_cast<double>(smaller)))
        return std::nullopt;
    return SmoothBumps(features, span, static_cast<Index>(count));
}

SmoothBumps::SmoothBumps(const FeatureMap& features, const Interval& span, Index nodeCount)
    : m_scale(features.scales().front()), m_low(span.low), m_nodes(nodeCount), m_atNodes(nodeCount, features.size()) {
    for (Index k = 0; k < nodeCount; ++k) {
        const double angle = std::numbers::pi * static_cast<double>(k) / static_cast<double>(nodeCount - 1);
        m_nodes(k) = span.width() * (1 - std::cos(angle)) / 2;
    }
    m_atNodes.col(0).fill(1);
    for (Index centre = 0; centre < features.centres().rows(); ++centre) {
        const auto exponent = features.gamma() * (m_nodes.array() - (features.centres()(centre, 0) - m_low)).square();
        m_atNodes.col(centre + 1) = (-exponent.min(vanishingExponent)).exp();
    }
}

// The barycentric formula.
Matrix SmoothBumps::lagrangeAt(const MatrixView& x) const {
    const Eigen::ArrayXd z = x.col(0).unaryExpr([this](double value) { return m_scale.scaled(value) - m_low; });
    const Index last = m_nodes.size() - 1;
    Matrix lagrange(x.rows(), m_nodes.size());
    Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(x.rows());
    // An input that lies on a node is moved off it by far less than a rounding error.
    const double nudge = 1e-40 * m_nodes(last);
    for (Index k = 0; k <= last; ++k) {
        const double weight = (k % 2 == 0 ? 1 : -1) * (k == 0 || k == last ? 0.5 : 1);
        lagrange.col(k) = weight / ((z - m_nodes(k)) + nudge);
        sums += lagrange.col(k).array();
    }
    const Eigen::ArrayXd shares = sums.inverse();
    lagrange.array().colwise() *= shares;
    return lagrange;
}

} // namespace fitlab
