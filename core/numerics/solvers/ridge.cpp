#include "core/numerics/solvers/ridge.h"

#include "core/numerics/linalg/wide_loops.h"

namespace fitlab {
namespace {

using kernels::inEachLane;
using kernels::laneCount;
using kernels::Lanes;

/// The steps of absorbRows, which fold √λ·I into [T c].
void foldIn(const Matrix& triangle, const Vector& c, const Lanes& roots, Lanes* folded, Lanes* extra) {
    const Index size = c.size();
    std::fill_n(extra, size * (size + 1), Lanes{});
    for (Index k = 0; k < size; ++k) {
        Lanes* tail = &extra[k * size];
        tail[k] = roots;
        const double head = triangle(k, k);
        Lanes image;
        image.fill(head * head);
        for (Index i = 0; i <= k; ++i)
            inEachLane([&](Index l) { image[l] += tail[i][l] * tail[i][l]; });
        Eigen::Map<Eigen::Array<double, laneCount, 1>> lengths(image.data());
        lengths = lengths.sqrt() * (head < 0 ? 1 : -1);
        Lanes scale;
        Lanes tau;
        inEachLane([&](Index l) {
            scale[l] = 1 / (head - image[l]);
            tau[l] = (image[l] - head) / image[l];
        });
        for (Index i = 0; i <= k; ++i)
            inEachLane([&](Index l) { tail[i][l] *= scale[l]; });
        folded[k * size + k] = image;
        for (Index column = k + 1; column <= size; ++column) {
            Lanes* other = &extra[column * size];
            const double above = column < size ? triangle(k, column) : c(k);
            Lanes step;
            step.fill(above);
            for (Index i = 0; i <= k; ++i)
                inEachLane([&](Index l) { step[l] += tail[i][l] * other[i][l]; });
            inEachLane([&](Index l) {
                step[l] *= tau[l];
                folded[column * size + k][l] = above - step[l];
            });
            for (Index i = 0; i <= k; ++i)
                inEachLane([&](Index l) { other[i][l] -= step[l] * tail[i][l]; });
        }
    }
}

} // namespace

// A short array of one number for each λ takes the place of a number.
Matrix ridgeSideBySide(const Matrix& triangle, const Vector& c, std::span<const double> lambdas) {
    const Index size = c.size();
    Matrix weights(size, lambdas.size());
    std::vector<Lanes> folded(size * (size + 1));
    std::vector<Lanes> extra(folded.size());
    for (const auto [first, count] : blocksOf(weights.cols(), laneCount)) {
        Lanes roots;
        for (Index lane = 0; lane < laneCount; ++lane)
            roots[lane] = std::sqrt(lambdas[first + std::min(lane, count - 1)]);
        Lanes* values = &folded[size * size];
        kernels::runLoop([&](auto) {
            foldIn(triangle, c, roots, folded.data(), extra.data());
            for (Index k = size - 1; k >= 0; --k) {
                inEachLane([&](Index l) { values[k][l] /= folded[k * size + k][l]; });
                for (Index i = 0; i < k; ++i)
                    inEachLane([&](Index l) { values[i][l] -= folded[k * size + i][l] * values[k][l]; });
            }
        });
        for (Index k = 0; k < size; ++k)
            weights.row(k).segment(first, count) = Eigen::Map<Vector>(values[k].data(), count);
    }
    return weights;
}

} // namespace fitlab
