#pragma once

#include "core/numerics/linalg/feature_map.h"
#include "core/numerics/solvers/objective.h"
#include "core/support/monitor.h"

namespace fitlab {

struct LogisticProblem {
    const FeatureMap& features;
    MatrixView x;
    int classCount = 2;
    /// Softmax trains a weight vector for each class. Logistic regression holds the first class's at 0.
    bool softmax = false;
    /// Unpenalized, Ridge or Lasso.
    Method method = Method::Unpenalized;
    double lambda = 0;
};

/// What is to be learned from the rows of a problem.
struct LogisticTarget {
    /// From 0. Every class has at least one row.
    std::vector<int> labels;
    /// A warm start, or nothing: a similar fit's weights, which may be more or fewer, and its scores at these rows.
    /// Both have a column for each class.
    Matrix startWeights{};
    Matrix startScores{};
};

struct LogisticFit {
    /// A column for each class, intercept first.
    Matrix weights;
    bool converged = true;
    /// False when the loss keeps falling as some weights grow for ever. The weights are then where the search stopped.
    bool finiteOptimum = true;
};

/// Minimizes −Σ log p(label) + λ · penalty. One factorization of the design serves any number of targets.
class LogisticSolver {
public:
    /// Throws InputError when the problem passes a limit.
    LogisticSolver(const LogisticProblem& problem, Monitor& monitor);

    LogisticFit fit(const LogisticTarget& target, Monitor& monitor) const;
    /// As in FitSummary.
    int rank() const { return m_rank; }
    int fullRank() const { return m_fullRank; }

private:
    LogisticFit fitSmooth(const LogisticTarget& target, Monitor& monitor) const;
    LogisticFit fitSparse(const LogisticTarget& target, Monitor& monitor) const;
    bool isSparse() const { return m_problem.method == Method::Lasso && m_problem.lambda > 0; }

    LogisticProblem m_problem;
    int m_rank = 0;
    int m_fullRank = 0;
    /// For the lasso, the features themselves. Otherwise orthonormal columns, which are the features times m_basis.
    Matrix m_design;
    Matrix m_basis;
    Matrix m_penaltyHessian;
    /// The largest ‖φ‖² of a row.
    double m_maxSquaredNorm = 0;
};

} // namespace fitlab
