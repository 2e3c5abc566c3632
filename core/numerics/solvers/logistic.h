#pragma once

#include "core/numerics/linalg/feature_map.h"
#include "core/numerics/solvers/objective.h"
#include "core/support/monitor.h"

namespace fitlab {

struct LogisticProblem {
    const FeatureMap& features;
    MatrixView x;
    /// From 0. Every class has at least one row.
    std::vector<int> labels;
    int classCount = 2;
    /// Softmax trains a weight vector for each class. Logistic regression holds the first class's at 0.
    bool softmax = false;
    /// Unpenalized, Ridge or Lasso.
    Method method = Method::Unpenalized;
    double lambda = 0;
};

struct LogisticFit {
    /// A column for each class, intercept first.
    Matrix weights;
    int rank = 0;
    int fullRank = 0;
    bool converged = true;
    /// False when the loss keeps falling as some weights grow for ever. The weights are then where the search stopped.
    bool finiteOptimum = true;
};

/// Minimizes −Σ log p(label) + λ · penalty by Newton's method. Throws InputError when that would pass a limit.
LogisticFit fitLogistic(const LogisticProblem& problem, Monitor& monitor);

} // namespace fitlab
