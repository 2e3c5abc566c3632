#include "core/numerics/linalg/interpolated_design.h"

#include "core/numerics/linalg/simd_loops.h"

#include <numbers>

namespace fitlab {
InterpolatedDesign::InterpolatedDesign(const InputScale& inputScale, const Interval& span, Index nodeCount)
    : scale(inputScale), low(span.low), nodes(nodeCount) {
    for (Index k = 0; k < nodeCount; ++k) {
        const double angle = std::numbers::pi * static_cast<double>(k) / static_cast<double>(nodeCount - 1);
        nodes(k) = span.width() * (1 - std::cos(angle)) / 2;
    }
}

// The barycentric formula.
Matrix InterpolatedDesign::lagrangeAt(const MatrixView& x) const {
    const Eigen::ArrayXd z = x.col(0).unaryExpr([this](double value) { return scale.scaled(value) - low; });
    const Index last = nodes.size() - 1;
    Matrix lagrange(x.rows(), nodes.size());
    Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(x.rows());
    // An input that lies on a node is moved off it by far less than a rounding error.
    const double offset = 1e-40 * nodes(last);
    kernels::runLoop([&, rows = x.rows(), at = z.data(), sum = sums.data()](auto) {
        for (Index k = 0; k <= last; ++k) {
            const double weight = (k % 2 == 0 ? 1 : -1) * (k == 0 || k == last ? 0.5 : 1);
            const double node = nodes(k);
            double* column = &lagrange(0, k);
            for (Index i = 0; i < rows; ++i)
                sum[i] += column[i] = weight / ((at[i] - node) + offset);
        }
    });
    const Eigen::ArrayXd shares = sums.inverse();
    lagrange.array().colwise() *= shares;
    return lagrange;
}

} // namespace fitlab
