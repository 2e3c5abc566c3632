#pragma once

#include "core/numerics/feature_map.h"

#include <optional>

namespace fitlab {

/// Wide bumps of one input, as the product of two thin matrices.
///
/// Over the span of the inputs each bump equals its polynomial interpolant at a few dozen Chebyshev points, to double
/// precision. So the design is L·B, where L holds the Lagrange polynomials at the inputs and B the bumps at the points.
class SmoothBumps {
public:
    /// Nothing unless there are far fewer points than inputs and features.
    static std::optional<SmoothBumps> over(const FeatureMap& features, const MatrixView& x);

    /// L, for inputs inside the span.
    Matrix lagrangeAt(const MatrixView& x) const;
    /// B, with the intercept first.
    const Matrix& atNodes() const { return m_atNodes; }

private:
    SmoothBumps(const FeatureMap& features, const Interval& span, Index nodeCount);

    InputScale m_scale;
    /// The low end of the scaled span. The nodes are measured from it, so that a far-off span loses no digits.
    double m_low;
    Vector m_nodes;
    Matrix m_atNodes;
};

} // namespace fitlab
