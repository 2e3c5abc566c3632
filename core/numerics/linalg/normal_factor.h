#pragma once

#include "core/numerics/linalg/arithmetic.h"
#include "core/numerics/linalg/feature_map.h"
#include "core/support/monitor.h"

namespace fitlab {

/// The upper triangle of [Φ y] = Q·[R c; 0 r], which holds all that least squares needs of the rows.
struct RowTriangle {
    RowTriangle(const FeatureMap& features, const MatrixView& x, const Vector& y, Monitor& monitor);

    MatrixOf<DoubleDouble> values;
    Index rows;
};

/// T with TᵀT = ΦᵀΦ + diag(penalties), found without forming ΦᵀΦ, which would lose half of the digits.
class NormalFactor {
public:
    /// The intercept has its own penalty. It may be 0 if there are rows; that of the other weights is positive.
    NormalFactor(const RowTriangle& rows, double onIntercept, double onSlopes, Monitor& monitor);

    /// c in Tw = c, where w solves the normal equations.
    Vector target() const { return rounded<DoubleDouble>(m_system.rightCols(1)); }
    Vector weights() const;
    /// T⁻¹.
    const Matrix& inverse() const { return m_inverse; }
    /// A row u = T⁻ᵀφ(x) for each x. The prediction is u·c, and φᵀ(TᵀT)⁻¹φ is ‖u‖².
    Matrix whitened(const FeatureMap& features, const MatrixView& x, Monitor& monitor) const;

private:
    Index size() const { return m_system.rows(); }

    /// [T c].
    MatrixOf<DoubleDouble> m_system;
    Matrix m_inverse;
};

} // namespace fitlab
