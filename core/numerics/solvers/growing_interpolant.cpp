#include "core/numerics/solvers/growing_interpolant.h"

#include "core/numerics/linalg/pivoted_qr.h"

namespace fitlab {

namespace {

/// The first features of a map.
class LeadingFeatures : public InEveryArithmetic<LeadingFeatures, FeatureMap> {
public:
    LeadingFeatures(const FeatureMap& all, Index count) : m_all(all), m_count(count) {}
    Index size() const override { return m_count; }
    bool isBounded() const override { return m_all.isBounded(); }

    template <class Real>
    MatrixOf<Real> valuesAt(const MatrixView& x) const {
        return m_all.design<Real>(x).leftCols(m_count);
    }

private:
    const FeatureMap& m_all;
    Index m_count;
};

} // namespace

std::optional<GrowingInterpolant> GrowingInterpolant::of(const FeatureMap& features, const MatrixView& x,
                                                         Monitor& monitor) {
    prepareBigFloat();
    const Index n = x.rows();
    const Matrix identity = Matrix::Identity(n, n);
    const PivotedQr<BigFloat> square(LeadingFeatures(features, n), {x, identity, {}}, noiseLevel<BigFloat>, monitor);
    if (square.rank() < n)
        return std::nullopt;
    GrowingInterpolant grown;
    grown.m_design = features.design<BigFloat>(x);
    MatrixOf<BigFloat> solved = square.system().rightCols(n);
    grown.m_inverse.resize(n, n);
    for (Index point = 0; point < n; ++point) {
        monitor.checkpoint();
        backSubstitute(square.system(), columnFrom(solved, point, 0));
        for (Index k = 0; k < n; ++k)
            grown.m_inverse(point, square.order()[k]) = solved(k, point);
    }
    // M falls by the square of this, and must keep some dozens of its 289 digits.
    if (!(rounded(grown.m_inverse).lpNorm<Eigen::Infinity>() * rounded(grown.m_design).lpNorm<Eigen::Infinity>() <
          1e125))
        return std::nullopt;
    MatrixOf<BigFloat> m = MatrixOf<BigFloat>::Constant(n, n, BigFloat(0));
    for (Index column = 0; column < n; ++column) {
        monitor.checkpoint();
        for (Index k = 1; k < n; ++k)
            addMultiple(&m(0, column), grown.m_inverse(column, k), &grown.m_inverse(0, k), n);
    }
    grown.m_steps.resize(n, features.size() - n);
    VectorOf<BigFloat> u(n);
    for (Index step = 0; step < grown.m_steps.cols(); ++step) {
        monitor.checkpoint();
        const BigFloat* a = &grown.m_design(0, n + step);
        for (Index k = 0; k < n; ++k)
            u(k) = dot(&m(0, k), a, n);
        grown.m_steps.col(step) = u / (1 + dot(a, u.data(), n));
        for (Index k = 0; k < n; ++k)
            addMultiple(&m(0, k), -grown.m_steps(k, step), u.data(), n);
    }
    return grown;
}

void GrowingInterpolant::along(const FeatureMap& features, const MatrixView& x, Monitor& monitor,
                               const std::function<void(Index, const Matrix&)>& use) const {
    prepareBigFloat();
    const Index n = m_design.rows();
    const MatrixOf<BigFloat> design = features.design<BigFloat>(x);
    MatrixOf<BigFloat> shares = MatrixOf<BigFloat>::Constant(n, x.rows(), BigFloat(0));
    for (Index feature = 0; feature < design.cols(); ++feature) {
        monitor.checkpoint();
        for (Index row = 0; row < x.rows(); ++row) {
            BigFloat* s = &shares(0, row);
            if (feature < n)
                addMultiple(s, design(row, feature), &m_inverse(0, feature), n);
            else
                addMultiple(s, design(row, feature) - dot(s, &m_design(0, feature), n), &m_steps(0, feature - n), n);
        }
        if (feature >= n)
            use(feature, rounded(shares));
    }
}

} // namespace fitlab
