#pragma once

#include "core/data/dataset.h"
#include "core/models/penalty.h"
#include "core/support/monitor.h"

namespace fitlab {

enum class DescentMethod { Full, Incremental, Batched, Stochastic };

inline constexpr int maxDescentSteps = 100'000;

/// What decides the steps of one run.
struct DescentPlan {
    DescentMethod method = DescentMethod::Full;
    double rate = 0.1;
    int steps = 200;
    int batch = 4;
    /// Intercept first. The weights that are not listed start at 0.
    std::vector<double> start;

    bool operator==(const DescentPlan&) const = default;
};

/// Consecutive training rows.
struct Batch {
    Index first = 0;
    Index size = 0;
};

/// The mean loss plus λ/N times the penalty, as a function of the weights. The loss is squared error or, for data with
/// two classes, the logistic loss.
class DescentObjective {
public:
    /// Throws InputError for what has no gradient, for more than two classes, and past a limit.
    DescentObjective(const Model& model, const Dataset& data);

    const Features& features() const { return *m_features; }
    const Matrix& design() const { return m_design; }
    bool isLogistic() const { return m_logistic; }

    double valueAt(const Vector& weights) const { return meanLoss(m_design * weights, m_targets) + penaltyAt(weights); }
    double penaltyAt(const Vector& weights) const;
    double meanLoss(const Vector& scores, const Vector& targets) const;
    /// Undefined without test rows.
    double testLossAt(const Vector& weights) const { return meanLoss(m_testDesign * weights, m_testTargets); }
    /// The derivative of each row's loss by its score: 2(ŷ − y), or p − y.
    Vector slopesAt(const Vector& weights, Batch batch) const;
    /// Where a penalty has a corner, the subgradient that is 0 at 0.
    Vector gradientAt(const Vector& weights, Batch batch) const;

    /// 2 over the largest curvature of any batch of this size. No step with a smaller η can overshoot. For full steps
    /// on squared loss this is exactly where divergence begins.
    double stableRate(Index batchSize, Monitor& monitor) const;

private:
    std::shared_ptr<const Features> m_features;
    Matrix m_design;
    Vector m_targets;
    Matrix m_testDesign;
    Vector m_testTargets;
    bool m_logistic;
    const Penalty* m_penalty;
    double m_lambdaPerRow;
};

struct DescentRun {
    DescentMethod method = DescentMethod::Full;
    /// A column for each step from 0. A run that overflows ends early.
    Matrix weights;
    /// The rows that led from each step to the next.
    std::vector<Batch> batches;
    /// Rows looked at before each step.
    std::vector<double> examples;
    double stableRate = 0;
    bool diverged = false;

    /// The stable rate as it is shown: rounded down, so that typing it in is safe.
    double safeRate() const { return roundedDown(stableRate * (1 - 1e-9), 3); }
    Index lastStep() const { return weights.cols() - 1; }
};

/// Throws InputError past a limit.
DescentRun descend(const DescentObjective& objective, const DescentPlan& plan, std::int64_t seed, Monitor& monitor);

/// Where the objective is lowest, found without descent.
struct DescentOptimum {
    Vector weights;
    double value = 0;
    bool finite = true;
    /// The least mean squared distance from the truth that any weights reach. Undefined where the truth is not known.
    double representationBias = undefined;
};

DescentOptimum optimumOf(const Model& model, const Dataset& data, const DescentObjective& objective, Monitor& monitor);

} // namespace fitlab
