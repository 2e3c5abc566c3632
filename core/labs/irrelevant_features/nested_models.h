#pragma once

// y = x₁ + noise, fitted by linear models on the first 1, 2, … D inputs, with no intercept and no scaling.

#include "core/models/model.h"
#include "core/models/sample.h"
#include "core/support/monitor.h"

#include <QStringList>

namespace fitlab {

/// y = x₁ + noise, with `count` inputs on offer.
struct FeatureOptions {
    int n = 100;
    int count = 100;
    double noise = 0.2;
    /// The number of inputs of the model that is shown.
    int marker = 80;

    bool operator==(const FeatureOptions&) const = default;
};

/// The penalty as it acts here: ridge or lasso with λ > 0, or none.
struct Shrinkage {
    Method method = Method::Unpenalized;
    double lambda = 0;

    static Shrinkage of(const Model& model);
    bool operator==(const Shrinkage&) const = default;
};

struct NestedModels {
    /// Column k − 1 is the model of k inputs, with zeros for the others.
    Matrix weights;
    Vector trainError;
    /// Exact, for the inputs are independent with variance 1: σ² + ‖w − (1, 0, 0, …)‖².
    Vector testError;
    bool converged = true;
};

/// Inputs are N(0, 1). More rows or more inputs leave the earlier ones as they are.
Sample drawIrrelevantFeatures(int rows, int inputs, double noise, std::int64_t seed);

/// With more inputs than rows and no penalty, the weights are the smallest that fit.
NestedModels fitNestedModels(const Sample& sample, double noise, const Shrinkage& shrinkage, Monitor& monitor);

/// Of some round values of λ, the one at which the lasso on the first `inputs` has the lowest test error, and that
/// error.
std::pair<double, double> bestLassoOn(const Sample& sample, int inputs, double noise, Monitor& monitor);

/// Where the models are not what the scene asks for.
QStringList nestedModelWarnings(const Model& model, const NestedModels& models);

/// Expected errors without a penalty. The test error's is infinite for k within 1 of N, unless there is no noise.
double expectedTrainError(const FeatureOptions& options, int inputs);
double expectedTestError(const FeatureOptions& options, int inputs);

} // namespace fitlab
