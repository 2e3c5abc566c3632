#include "core/models/penalty.h"

namespace fitlab {

const Penalty* lassoPenalty() {
    static const Penalty penalty{
        .id = "l1",
        .label = Tr::tr("Lasso"),
        .name = Phrase::tr("lasso"),
        .method = Method::Lasso,
        // Σ|w| grows with the size of y, and squared errors with its square, so λ must grow with the size.
        .lambda = lambdaHyperparameter(
            [](const Model&, const DataShape& data) { return usefulLambdas(data, {1e-6, 1e2}, 1); }, 1e-9),
        .cost = [](const Vector& slopes, const FeatureMap&) { return slopes.lpNorm<1>(); },
        .gradient = [](const Vector& slopes) -> Vector { return slopes.cwiseSign(); },
        .costName = "Σ|w|",
        .norm = 1};
    return &penalty;
}

} // namespace fitlab
