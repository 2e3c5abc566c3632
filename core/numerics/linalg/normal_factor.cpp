#include "core/numerics/linalg/normal_factor.h"

#include "core/numerics/linalg/orthogonal.h"

namespace fitlab {

namespace {

/// Beyond this many operations, rows are worked through in double precision.
constexpr double maxDoubleDoubleFactorWork = 2e7;

bool canAffordDoubleDouble(Index rows, Index width) {
    return static_cast<double>(rows) * static_cast<double>(width * width) <= maxDoubleDoubleFactorWork;
}

template <class Real>
MatrixOf<Real> triangleIn(const FeatureMap& features, const MatrixView& x, const Vector& y, Monitor& monitor) {
    const Index width = features.size() + 1;
    MatrixOf<Real> triangle = MatrixOf<Real>::Constant(width, width, Real(0.0));
    for (const auto [first, count] : blocksOf(x.rows())) {
        MatrixOf<Real> block(count, width);
        block.leftCols(width - 1) = features.design<Real>(x.middleRows(first, count));
        block.rightCols(1) = widened<Real>(y.segment(first, count));
        qrAppendRows(triangle, std::move(block), false, monitor);
    }
    return triangle;
}

} // namespace

RowTriangle::RowTriangle(const FeatureMap& features, const MatrixView& x, const Vector& y, Monitor& monitor)
    : values(canAffordDoubleDouble(x.rows(), features.size())
                 ? triangleIn<DoubleDouble>(features, x, y, monitor)
                 : widened<DoubleDouble>(triangleIn<double>(features, x, y, monitor))),
      rows(x.rows()) {}

NormalFactor::NormalFactor(const RowTriangle& rows, double onIntercept, double onSlopes, Monitor& monitor)
    : m_system(rows.values.topRows(rows.values.rows() - 1)) {
    const auto factorize = [&]<class Real>(MatrixOf<Real> system) {
        MatrixOf<Real> roots = MatrixOf<Real>::Constant(size(), size() + 1, Real(0.0));
        for (Index k = 0; k < size(); ++k)
            roots(k, k) = root(Real(k == 0 ? onIntercept : onSlopes));
        qrAppendRows(system, std::move(roots), true, monitor);
        MatrixOf<Real> inverse = widened<Real>(Matrix::Identity(size(), size()));
        for (Index k = 0; k < size(); ++k) {
            monitor.checkpoint();
            backSubstitute(system, columnPart(inverse, k, 0, k + 1));
        }
        m_inverse = rounded(inverse);
        return system;
    };
    m_system = canAffordDoubleDouble(size(), size()) ? factorize(m_system)
                                                     : widened<DoubleDouble>(factorize(rounded(m_system)));
}

Vector NormalFactor::weights() const {
    MatrixOf<DoubleDouble> values = m_system.rightCols(1);
    backSubstitute(m_system, columnFrom(values, 0, 0));
    return rounded(values);
}

Matrix NormalFactor::whitened(const FeatureMap& features, const MatrixView& x, Monitor& monitor) const {
    monitor.checkpoint();
    // Double precision is enough unless large terms cancel.
    const Matrix design = features.design(x);
    Matrix quick = design * m_inverse.triangularView<Eigen::Upper>();
    const Vector termSizes = design.cwiseAbs() * m_inverse.rowwise().norm();
    if ((termSizes.array() <= 1e3 * quick.rowwise().norm().array()).all() || !canAffordDoubleDouble(x.rows(), size()))
        return quick;
    MatrixOf<DoubleDouble> columns = features.design<DoubleDouble>(x).transpose();
    for (Index row = 0; row < x.rows(); ++row) {
        monitor.checkpoint();
        forwardSubstitute(m_system, columnFrom(columns, row, 0));
    }
    return rounded(columns).transpose();
}

} // namespace fitlab
