#include "core/models/penalty.h"

namespace fitlab {

const Penalty* noPenalty() {
    static const Penalty penalty{
        .id = "none",
        .label = Tr::tr("None", "no penalty"),
        .name = Phrase::tr("no penalty"),
        .method = Method::Unpenalized,
        .lambda = std::nullopt,
        .cost = [](const Vector&, const FeatureMap&) { return 0.0; },
        .gradient = [](const Vector& slopes) -> Vector { return Vector::Zero(slopes.size()); }};
    return &penalty;
}

} // namespace fitlab
