#include "core/numerics/ridge.h"

namespace fitlab {

// The steps of absorbRows and backSubstitute, with a short array of one number for each λ in the place of a number.
Matrix ridgeSideBySide(const Matrix& triangle, const Vector& c, std::span<const double> lambdas) {
    using Lanes = Eigen::Array4d;
    constexpr Index lanes = Lanes::SizeAtCompileTime;
    const Index size = c.size();
    const Index count = std::ssize(lambdas);
    Matrix weights(size, count);
    std::vector<Lanes> folded(size * (size + 1));
    std::vector<Lanes> extra(folded.size());
    for (Index first = 0; first < count; first += lanes) {
        const Lanes roots =
            Lanes::NullaryExpr([&](Index lane) { return lambdas[std::min(first + lane, count - 1)]; }).sqrt();
        std::ranges::fill(extra, Lanes::Zero());
        for (Index k = 0; k < size; ++k) {
            Lanes* tail = &extra[k * size];
            tail[k] = roots;
            const double head = triangle(k, k);
            Lanes squares = Lanes::Constant(head * head);
            for (Index i = 0; i <= k; ++i)
                squares += tail[i].square();
            const Lanes image = squares.sqrt() * (head < 0 ? 1 : -1);
            const Lanes scale = (head - image).inverse();
            const Lanes tau = (image - head) / image;
            for (Index i = 0; i <= k; ++i)
                tail[i] *= scale;
            folded[k * size + k] = image;
            for (Index column = k + 1; column <= size; ++column) {
                Lanes* other = &extra[column * size];
                const double above = column < size ? triangle(k, column) : c(k);
                Lanes step = Lanes::Constant(above);
                for (Index i = 0; i <= k; ++i)
                    step += tail[i] * other[i];
                step *= tau;
                folded[column * size + k] = above - step;
                for (Index i = 0; i <= k; ++i)
                    other[i] -= step * tail[i];
            }
        }
        Lanes* values = &folded[size * size];
        for (Index k = size - 1; k >= 0; --k) {
            values[k] /= folded[k * size + k];
            for (Index i = 0; i < k; ++i)
                values[i] -= folded[k * size + i] * values[k];
            const Index wanted = std::min(lanes, count - first);
            weights.row(k).segment(first, wanted) = values[k].head(wanted);
        }
    }
    return weights;
}

} // namespace fitlab
