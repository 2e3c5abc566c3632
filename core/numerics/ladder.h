#pragma once

#include "core/numerics/matrix.h"
#include "core/numerics/precise_weights.h"
#include "core/numerics/solver.h"

namespace fitlab {

/// Full is for a fit whose own numbers are shown. Bulk is for the many behind a curve or an average.
enum class Accuracy { Full, Bulk };

/// Solves a problem in ever wider arithmetic, until the answer is good enough or the next step would be too slow.
/// The weights hold NaN when the features overflow in all of them.
PreciseWeights solvePrecisely(const Problem& problem, Accuracy accuracy, Monitor& monitor);

/// What a solve costs: rows × features × the smaller of the two.
inline double workOf(Index rows, Index features) {
    return static_cast<double>(rows) * static_cast<double>(features * std::min(rows, features));
}

} // namespace fitlab
