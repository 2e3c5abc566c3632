#pragma once

#include "core/numerics/linalg/input_scale.h"
#include "core/numerics/linalg/matrix.h"
#include "core/support/interval.h"

namespace fitlab {

/// A low-rank factorization of smooth features of one input, by Chebyshev interpolation.
///
/// Over the span of the inputs each feature equals its polynomial interpolant at a few dozen Chebyshev points, to
/// double precision. So the design is L·B, where L holds the Lagrange polynomials at the inputs and B the features at
/// the points. It pays from some hundreds of features: ridge on 2,000 RBF centres is over ten times faster with it.
struct InterpolatedDesign {
    /// `span` is in scaled units. The caller fills in `atNodes`.
    InterpolatedDesign(const InputScale& inputScale, const Interval& span, Index nodeCount);

    /// L, for inputs inside the span.
    Matrix lagrangeAt(const MatrixView& x) const;

    InputScale scale;
    /// The low end of the scaled span. The nodes are measured from it, so that a far-off span loses no digits.
    double low;
    Vector nodes;
    /// B, with the intercept first.
    Matrix atNodes;
};

} // namespace fitlab
