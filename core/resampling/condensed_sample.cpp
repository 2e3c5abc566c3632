#include "core/resampling/condensed_sample.h"

#include "core/numerics/solvers/nested_polynomials.h"

namespace fitlab {

std::optional<CondensedSample> CondensedSample::of(const Sample& sample, int degree, Monitor& monitor) {
    const Index count = degree + 1;
    if (sample.x.cols() != 1 || sample.size() < 4 * count)
        return std::nullopt;
    const NestedPolynomials polynomials(sample.x.col(0), sample.y, degree + 1, monitor);
    if (polynomials.degree() <= degree)
        return std::nullopt;
    CondensedSample condensed;
    condensed.nodes.x = polynomials.zerosOfLast();
    const Matrix basis = polynomials.basisAt(condensed.nodes.x.col(0)).leftCols(count);
    condensed.weights = basis.rowwise().squaredNorm().cwiseInverse();
    const Matrix products = basis.transpose() * condensed.weights.asDiagonal() * basis;
    if (!((products - Matrix::Identity(count, count)).norm() < 1e-11))
        return std::nullopt;
    condensed.nodes.y = polynomials.predict(condensed.nodes.x.col(0), {&degree, 1});
    condensed.leastError = (polynomials.predict(sample.x.col(0), {&degree, 1}) - sample.y).array().square().mean();
    return condensed;
}

} // namespace fitlab
