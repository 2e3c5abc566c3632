#pragma once

// The geometry of the unit cube, centred on 0, as its dimension grows.

#include "core/models/sample.h"
#include "core/numerics/stats/random_stream.h"
#include "core/support/interval.h"
#include "core/support/monitor.h"

namespace fitlab {

inline constexpr int maxDimensions = 100;
inline constexpr Purpose ballThrowsStream{104};

/// The share of the cube that the ball of diameter 1 fills: (π/4)^(D/2) / Γ(D/2 + 1).
double ballFraction(int dimensions);

/// Uniform points, a row each. More points or more dimensions leave the earlier coordinates as they are.
Matrix cubePoints(std::int64_t seed, Purpose purpose, Index count, int dimensions);

/// How many of the points thrown land in the ball, for D = 1 … maxDimensions.
std::vector<int> ballHits(std::int64_t seed, int throws, Monitor& monitor);

/// The values of γ that are tried on points in the unit cube.
inline constexpr Interval cubeGammas{1e-2, 1e6};

/// A model with a Gaussian RBF at each training point and a slight ridge, on y = cos 2πx₁ + noise in the unit cube.
/// The task is the same in every dimension: only the distances change.
class RbfInCube {
public:
    static constexpr double ridge = 0.01;
    /// A γ is useful when its relative error is below this.
    static constexpr double usefulError = 0.5;

    RbfInCube(std::int64_t seed, int points, int dimensions);

    const Sample& train() const { return m_train; }
    const Sample& test() const { return m_test; }

    /// The distance between each pair of training points.
    std::vector<double> distances() const;
    /// The test error, as a multiple of that of always predicting the training mean.
    double relativeError(double gamma) const;

    /// Values of γ, even in the logarithm, and the relative error at each.
    static std::vector<double> gammas();
    std::vector<double> relativeErrors(Monitor& monitor) const;

private:
    Sample m_train;
    Sample m_test;
    /// Squared distances to the centres, which serve every γ.
    Matrix m_trainSquares;
    Matrix m_testSquares;
};

} // namespace fitlab
