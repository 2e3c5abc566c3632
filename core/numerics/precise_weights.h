#pragma once

#include "core/numerics/arithmetic.h"
#include "core/numerics/feature_map.h"
#include "core/numerics/fit_summary.h"
#include "core/support/monitor.h"

#include <variant>

namespace fitlab {

/// Weights in the arithmetic that found them, which may hold more digits than a double. Each column is one fit.
struct PreciseWeights {
    std::variant<Matrix, MatrixOf<DoubleDouble>, MatrixOf<Wide>> values;
    Matrix rounded;
    std::vector<FitSummary> summaries;
    /// A prediction may be off by `tolerance` times the larger of itself and `targetSize`.
    double tolerance = 0;
    double targetSize = 0;

    /// A row for each row of x, and a column for each fit.
    Matrix predict(const FeatureMap& features, const MatrixView& x, Monitor& monitor) const;
};

} // namespace fitlab
