#include "core/labs/high_dimensions/cube.h"

#include <numbers>

namespace fitlab {
namespace {

Vector cubeCoordinate(std::int64_t seed, Purpose purpose, Index count, int dimension) {
    RandomStream random(seed, purpose, dimension);
    Vector values(count);
    for (double& value : values)
        value = random.uniform() - 0.5;
    return values;
}

} // namespace

// V(D) = V(D − 2) · π/2D, from V(0) = V(1) = 1.
double ballFraction(int dimensions) {
    double volume = 1;
    for (int step = dimensions; step > 1; step -= 2)
        volume *= std::numbers::pi / (2 * step);
    return volume;
}

Matrix cubePoints(std::int64_t seed, Purpose purpose, Index count, int dimensions) {
    Matrix points(count, dimensions);
    for (int dimension = 0; dimension < dimensions; ++dimension)
        points.col(dimension) = cubeCoordinate(seed, purpose, count, dimension);
    return points;
}

// A further coordinate can only take a point further out, so the throwing ends once all have missed.
std::vector<int> ballHits(std::int64_t seed, int throws, Monitor& monitor) {
    std::vector<int> hits(maxDimensions);
    Vector squaredRadii = Vector::Zero(throws);
    for (int dimension = 0; dimension < maxDimensions && (dimension == 0 || hits[dimension - 1] > 0); ++dimension) {
        monitor.checkpoint();
        squaredRadii += cubeCoordinate(seed, Purpose::BallThrows, throws, dimension).cwiseAbs2();
        hits[dimension] = static_cast<int>((squaredRadii.array() <= 0.25).count());
    }
    return hits;
}

Matrix squaredDistancesBetween(const Matrix& a, const Matrix& b) {
    Matrix squares = Matrix::Zero(a.rows(), b.rows());
    for (Index j = 0; j < b.rows(); ++j) {
        for (Index input = 0; input < a.cols(); ++input)
            squares.col(j).array() += (a.col(input).array() - b(j, input)).square();
    }
    return squares;
}

} // namespace fitlab
