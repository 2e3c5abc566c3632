#include "core/labs/high_dimensions/cube.h"

#include <Eigen/Cholesky>

#include <numbers>

namespace fitlab {
namespace {

constexpr Purpose cubeTrainingStream{105};
constexpr Purpose cubeTestStream{106};
constexpr Purpose cubeNoiseStream{107};

Vector cubeCoordinate(std::int64_t seed, Purpose purpose, Index count, int dimension) {
    RandomStream random(seed, purpose, dimension);
    Vector values(count);
    for (double& value : values)
        value = random.uniform() - 0.5;
    return values;
}

Sample waveInCube(std::int64_t seed, Purpose inputs, int count, int dimensions) {
    Sample sample{cubePoints(seed, inputs, count, dimensions), Vector(count)};
    RandomStream noise(seed, cubeNoiseStream, inputs == cubeTestStream ? 1 : 0);
    for (Index row = 0; row < count; ++row)
        sample.y(row) = std::cos(2 * std::numbers::pi * sample.x(row, 0)) + 0.1 * noise.normal();
    return sample;
}

/// Below e⁻⁴⁰ an RBF is lost in rounding beside the ridge, and leaving it out avoids slow subnormal products.
Matrix rbfValues(const Matrix& squares, double gamma) {
    return squares.unaryExpr([gamma](double square) { return gamma * square > 40 ? 0 : std::exp(-gamma * square); });
}

/// ‖aᵢ − bⱼ‖² in row i and column j.
Matrix squaredDistancesBetween(const Matrix& a, const Matrix& b) {
    Matrix squares = Matrix::Zero(a.rows(), b.rows());
    for (Index j = 0; j < b.rows(); ++j) {
        for (Index input = 0; input < a.cols(); ++input)
            squares.col(j).array() += (a.col(input).array() - b(j, input)).square();
    }
    return squares;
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
        squaredRadii += cubeCoordinate(seed, ballThrowsStream, throws, dimension).cwiseAbs2();
        hits[dimension] = static_cast<int>((squaredRadii.array() <= 0.25).count());
    }
    return hits;
}

RbfInCube::RbfInCube(std::int64_t seed, int points, int dimensions)
    : m_train(waveInCube(seed, cubeTrainingStream, points, dimensions)),
      m_test(waveInCube(seed, cubeTestStream, 200, dimensions)),
      m_trainSquares(squaredDistancesBetween(m_train.x, m_train.x)),
      m_testSquares(squaredDistancesBetween(m_test.x, m_train.x)) {}

std::vector<double> RbfInCube::distances() const {
    std::vector<double> all;
    for (Index j = 0; j < m_train.size(); ++j) {
        for (Index i = 0; i < j; ++i)
            all.push_back(std::sqrt(m_trainSquares(i, j)));
    }
    return all;
}

// Centring frees the intercept from the penalty. The ridge keeps the normal equations well conditioned.
double RbfInCube::relativeError(double gamma) const {
    Matrix design = rbfValues(m_trainSquares, gamma);
    const Eigen::RowVectorXd means = design.colwise().mean();
    design.rowwise() -= means;
    Matrix gram = ridge * Matrix::Identity(design.cols(), design.cols());
    gram.selfadjointView<Eigen::Lower>().rankUpdate(design.transpose());
    const Vector weights = gram.llt().solve(Vector(design.transpose() * m_train.y));
    const Vector departures = m_test.y.array() - m_train.y.mean();
    const Vector predicted = (rbfValues(m_testSquares, gamma) * weights).array() - means.dot(weights);
    return (predicted - departures).squaredNorm() / departures.squaredNorm();
}

std::vector<double> RbfInCube::gammas() {
    constexpr int steps = 24;
    std::vector<double> values;
    for (int step = 0; step <= steps; ++step)
        values.push_back(cubeGammas.low * std::pow(cubeGammas.high / cubeGammas.low, 1.0 * step / steps));
    return values;
}

std::vector<double> RbfInCube::relativeErrors(Monitor& monitor) const {
    std::vector<double> errors = gammas();
    for (std::size_t step = 0; step < errors.size(); ++step) {
        monitor.advance(static_cast<double>(step), static_cast<double>(errors.size()));
        errors[step] = relativeError(errors[step]);
    }
    return errors;
}

} // namespace fitlab
