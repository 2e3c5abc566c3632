#include "core/models/penalty.h"

namespace fitlab {

const Penalty* weightCountPenalty() {
    static const Penalty penalty{
        .id = "l0",
        .label = Tr::tr("Number of weights"),
        .name = Phrase::tr("penalty on the number of weights"),
        .method = Method::BestSubset,
        .lambda = lambdaHyperparameter(
            [](const Model&, const DataShape& data) { return usefulLambdas(data, {1e-4, 1e2}, 2); }),
        .cost = [](const Vector& slopes,
                   const FeatureMap&) { return static_cast<double>((slopes.array() != 0).count()); },
        .gradient = nullptr,
        .costName = Tr::tr("non-zero weights")};
    return &penalty;
}

} // namespace fitlab
