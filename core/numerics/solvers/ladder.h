#pragma once

#include "core/numerics/linalg/feature_map.h"
#include "core/numerics/solvers/fit_summary.h"
#include "core/support/monitor.h"

#include <variant>

namespace fitlab {

struct Problem;

/// Weights in the arithmetic that found them, which may hold more digits than a double. Each column is one fit.
struct PreciseWeights {
    std::variant<Matrix, MatrixOf<DoubleDouble>, MatrixOf<BigFloat>> values;
    Matrix rounded;
    std::vector<FitSummary> summaries;
    /// A prediction may be off by `tolerance` times the larger of itself and `targetSize`.
    double tolerance = 0;
    double targetSize = 0;

    /// A row for each row of x, and a column for each fit.
    Matrix predict(const FeatureMap& features, const MatrixView& x, Monitor& monitor) const;
};

/// Full is for a fit whose own numbers are shown. Bulk is for the many behind a curve or an average.
enum class Accuracy { Full, Bulk };

/// Solves a problem in ever wider arithmetic, until the answer is good enough or the next step would be too slow.
/// The weights hold NaN when the features overflow in all of them.
PreciseWeights solvePrecisely(const Problem& problem, Accuracy accuracy, Monitor& monitor);

/// Polynomials grow fast outside [−1, 1]. They then magnify errors in the weights that are too small for the solver's
/// own estimate to notice, so even a bulk fit needs full accuracy.
bool hasHugeFeatures(const FeatureMap& features, const MatrixView& x);

/// What a solve costs: rows × features × the smaller of the two.
inline double workOf(Index rows, Index features) {
    return static_cast<double>(rows) * static_cast<double>(features * std::min(rows, features));
}

} // namespace fitlab
