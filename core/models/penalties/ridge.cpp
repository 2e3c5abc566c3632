#include "core/models/penalty.h"

namespace fitlab {

const Penalty* ridgePenalty() {
    static const Penalty penalty{.id = "l2",
                                 .label = Tr::tr("Ridge"),
                                 .name = Phrase::tr("ridge"),
                                 .method = Method::Ridge,
                                 .lambda = lambdaHyperparameter([](const Model&, const DataShape& data) {
                                     return usefulLambdas(data, {1e-9, 1e3}, 0);
                                 }),
                                 .cost = [](const Vector& slopes, const FeatureMap&) { return slopes.squaredNorm(); },
                                 .gradient = [](const Vector& slopes) -> Vector { return 2 * slopes; },
                                 .secondDerivative = 2,
                                 .costName = "Σw²",
                                 .norm = 2};
    return &penalty;
}

} // namespace fitlab
