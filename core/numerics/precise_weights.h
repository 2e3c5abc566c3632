#pragma once

#include "core/numerics/arithmetic.h"
#include "core/numerics/feature_map.h"

#include <optional>
#include <variant>

namespace fitlab {

struct PreciseWeights {
    std::variant<Matrix, MatrixOf<DoubleDouble>, MatrixOf<Wide>> values;
    Matrix rounded;
    /// The features that the values belong to, when they are not the model's own.
    std::optional<FeatureMap> workingFeatures;
    /// A prediction may be off by `tolerance` times the larger of itself and `targetSize`.
    double tolerance = 0;
    double targetSize = 0;
};

} // namespace fitlab
