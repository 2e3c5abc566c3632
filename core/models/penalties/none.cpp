#include "core/models/penalty.h"

namespace fitlab {

const Penalty* noPenalty() {
    static const Penalty penalty{
        .id = "none",
        .label = Tr::tr("None"),
        .name = Tr::tr("no penalty"),
        .method = Method::Unpenalized,
        .lambda = std::nullopt,
        .cost = [](const Vector&, const FeatureMap&) { return 0.0; },
        .gradient = [](const Vector& slopes) -> Vector { return Vector::Zero(slopes.size()); },
        .pythonEstimator = [](PythonText& python, double) { return python.linearModel("LinearRegression") + "()"; },
        .pythonLogisticArguments = [](double) { return QString("C=np.inf"); }};
    return &penalty;
}

} // namespace fitlab
