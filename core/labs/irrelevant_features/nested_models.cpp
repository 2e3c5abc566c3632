#include "core/labs/irrelevant_features/nested_models.h"

#include "core/models/penalty.h"
#include "core/numerics/solvers/lasso.h"
#include "core/numerics/stats/random_stream.h"

#include <Eigen/Cholesky>

namespace fitlab {
namespace {

constexpr Purpose featureInputsStream{102};
constexpr Purpose featureNoiseStream{103};

ActiveSet<double> emptyActiveSet(const Matrix& x, const Vector& y) {
    return {x, y, toList(x.colwise().norm())};
}

/// Up to k = N. Ridge is least squares on [X; √λ·I], and one growing QR factorization serves every k.
void solveTallModels(const Sample& sample, double lambda, Matrix& weights, Monitor& monitor) {
    const Index count = std::min(sample.size(), sample.x.cols());
    Matrix x = Matrix::Zero(sample.size() + (lambda > 0 ? count : 0), count);
    Vector y = Vector::Zero(x.rows());
    x.topRows(sample.size()) = sample.x.leftCols(count);
    y.head(sample.size()) = sample.y;
    if (lambda > 0)
        x.bottomRows(count).diagonal().setConstant(std::sqrt(lambda));
    ActiveSet<double> set = emptyActiveSet(x, y);
    for (Index last = 0; last < count; ++last) {
        monitor.advance(last, weights.cols());
        set.activate(last);
        weights.col(last).head(last + 1) = toVector(set.leastSquares(set.target()));
    }
}

/// Past k = N, w = Xᵀ(XXᵀ + λI)⁻¹y, and each further input updates the Cholesky factor by rank one.
void solveWideModels(const Sample& sample, double lambda, Matrix& weights, Monitor& monitor) {
    const Index rows = sample.size();
    if (sample.x.cols() <= rows)
        return;
    Matrix gram = sample.x.leftCols(rows + 1) * sample.x.leftCols(rows + 1).transpose();
    gram.diagonal().array() += lambda;
    Eigen::LLT<Matrix> factor(gram);
    for (Index last = rows; last < sample.x.cols(); ++last) {
        monitor.advance(last, weights.cols());
        if (last > rows)
            factor.rankUpdate(Vector(sample.x.col(last)));
        weights.col(last).head(last + 1) = sample.x.leftCols(last + 1).transpose() * Vector(factor.solve(sample.y));
    }
}

/// Returns whether every solve converged. A new input with |xᵀr| ≤ λ/2 leaves the optimum where it is.
bool solveLassoModels(const Sample& sample, double lambda, Matrix& weights, Monitor& monitor) {
    bool converged = true;
    Vector present = Vector::Zero(weights.rows());
    Vector residual = sample.y;
    for (Index last = 0; last < weights.cols(); ++last) {
        monitor.advance(last, weights.cols());
        if (std::abs(sample.x.col(last).dot(residual)) > lambda / 2) {
            Lasso<double> lasso(emptyActiveSet(sample.x.leftCols(last + 1), sample.y));
            converged = lasso.solve(lambda, monitor) && converged;
            present.head(last + 1) = lasso.weights();
            residual = sample.y - sample.x * present;
        }
        weights.col(last) = present;
    }
    return converged;
}

} // namespace

Shrinkage Shrinkage::of(const Model& model) {
    return model.strength() > 0 && !model.penalty->counts() ? Shrinkage{model.penalty->method, model.lambda}
                                                            : Shrinkage{};
}

Sample drawIrrelevantFeatures(int rows, int inputs, double noise, std::int64_t seed) {
    Matrix x(rows, inputs);
    for (Index input = 0; input < x.cols(); ++input) {
        RandomStream random(seed, featureInputsStream, input);
        for (double& value : x.col(input))
            value = random.normal();
    }
    RandomStream random(seed, featureNoiseStream);
    Vector y = x.col(0);
    for (double& value : y)
        value += noise * random.normal();
    return {std::move(x), std::move(y)};
}

NestedModels fitNestedModels(const Sample& sample, double noise, const Shrinkage& shrinkage, Monitor& monitor) {
    const Index count = sample.x.cols();
    NestedModels models{Matrix::Zero(count, count), Vector(count), Vector(count)};
    if (shrinkage.method == Method::Lasso) {
        models.converged = solveLassoModels(sample, shrinkage.lambda, models.weights, monitor);
    } else {
        solveTallModels(sample, shrinkage.lambda, models.weights, monitor);
        solveWideModels(sample, shrinkage.lambda, models.weights, monitor);
    }
    for (Index last = 0; last < count; ++last) {
        monitor.checkpoint();
        Vector weights = models.weights.col(last).head(last + 1);
        const Vector fitted = sample.x.leftCols(last + 1) * weights;
        models.trainError(last) = (fitted - sample.y).squaredNorm() / static_cast<double>(sample.size());
        weights(0) -= 1;
        models.testError(last) = noise * noise + weights.squaredNorm();
    }
    return models;
}

std::pair<double, double> bestLassoOn(const Sample& sample, int inputs, double noise, Monitor& monitor) {
    Lasso<double> lasso(emptyActiveSet(sample.x.leftCols(inputs), sample.y));
    std::pair best{0.0, infinity};
    for (const double lambda : {1000.0, 300.0, 100.0, 30.0, 10.0, 3.0, 1.0, 0.3, 0.1}) {
        lasso.solve(lambda, monitor);
        const double error = noise * noise + (lasso.weights() - Vector::Unit(inputs, 0)).squaredNorm();
        if (error < best.second)
            best = {lambda, error};
    }
    return best;
}

QStringList nestedModelWarnings(const Model& model, const NestedModels& models) {
    QStringList warnings;
    if (model.penalty->counts())
        warnings << Tr::tr("Only ridge and lasso apply here, so these models have no penalty.");
    if (!models.converged)
        warnings << Tr::tr("The solver did not converge: some models may not be the optimum.");
    return warnings;
}

double expectedTrainError(const FeatureOptions& options, int inputs) {
    return options.noise * options.noise * std::max(0, options.n - inputs) / options.n;
}

// From the mean of an inverse Wishart matrix. Past N, the share 1 − N/k of the true weight lies outside the rows' span.
double expectedTestError(const FeatureOptions& options, int inputs) {
    const double variance = options.noise * options.noise;
    const double missed = std::max(0.0, 1 - 1.0 * options.n / inputs);
    const int degrees = std::abs(options.n - inputs) - 1;
    if (degrees <= 0)
        return variance > 0 ? infinity : missed;
    return missed + variance * (1 + 1.0 * std::min(inputs, options.n) / degrees);
}

} // namespace fitlab
