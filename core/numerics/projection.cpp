#include "core/numerics/projection.h"

#include "core/numerics/reduction.h"

namespace fitlab {

// The reduction keeps the part of the targets that the features can express, so the rest is the error.
double leastSquaredError(const FeatureMap& features, const MatrixView& x, const Vector& targets, Monitor& monitor) {
    const Vector centred = targets.array() - targets.mean();
    const Reduction<double> reduction(features, {x, centred, {}}, noiseLevel<double>, monitor);
    const double rest = centred.squaredNorm() - reduction.system().rightCols(1).squaredNorm();
    return rest > 1e-14 * centred.squaredNorm() ? rest / static_cast<double>(targets.size()) : 0;
}

} // namespace fitlab
