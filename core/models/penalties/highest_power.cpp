#include "core/models/penalty.h"

namespace fitlab {

namespace {

double highestDegreeUsed(const Vector& slopes, const FeatureMap& features) {
    Index last = slopes.size();
    while (last > 0 && slopes(last - 1) == 0)
        --last;
    return features.degreeOf(last);
}

QString objectionWithoutPowers(const Basis& basis) {
    if (basis.spansPolynomials)
        return {};
    return Tr::tr("model.penalty=degree is not offered with model.basis=%1: its features have no degree.")
        .arg(basis.id);
}

} // namespace

const Penalty* highestPowerPenalty() {
    static const Penalty penalty{.id = "degree",
                                 .label = Tr::tr("Highest power"),
                                 .name = Phrase::tr("penalty on the highest power"),
                                 .method = Method::BestDegree,
                                 .lambda = lambdaHyperparameter([](const Model&, const DataShape& data) {
                                     return usefulLambdas(data, {1e-4, 1e2}, 2);
                                 }),
                                 .cost = highestDegreeUsed,
                                 .gradient = nullptr,
                                 .costName = Tr::tr("highest power"),
                                 .objectionTo = objectionWithoutPowers};
    return &penalty;
}

} // namespace fitlab
