#pragma once

#include "core/data/dataset.h"
#include "core/labs/bayes/evidence.h"
#include "core/models/sweep.h"

namespace fitlab {

inline constexpr int maxBayesFeatures = 300;

/// The order in which the training rows are seen. Automatic is `Rows`, unless a page has chosen.
enum class ArrivalOrder { Automatic, Rows, Random };

/// What is unset is automatic.
struct BayesPlan {
    std::optional<double> alpha;
    std::optional<double> beta;
    std::optional<int> seen;
    ArrivalOrder order = ArrivalOrder::Automatic;
    bool operator==(const BayesPlan&) const = default;
};

/// The training rows seen so far, under one model. The features and the hyperprior's scales are those of all the
/// training rows, so that seeing another point changes the posterior of the weights, and not what they mean.
struct SeenRows {
    /// Throws InputError past the limit on features.
    SeenRows(const Model& model, const Dataset& data, const BayesPlan& plan, Monitor& monitor);

    Precisions precisions(const BayesPlan& plan, Monitor& monitor) const;

    std::shared_ptr<const Features> features;
    Sample rows;
    RowTriangle triangle;
    Hyperprior hyperprior;
};

/// The posterior of the weights: Gaussian, with the precision αI + βΦᵀΦ.
struct Posterior {
    struct Curve {
        Vector mean;
        /// Of a new point, so the noise is included.
        Vector sd;
    };

    Posterior(const Model& model, const Dataset& data, const BayesPlan& plan, Monitor& monitor);

    const Features& features() const { return *seen.features; }
    Matrix covariance() const { return factor.inverse() * factor.inverse().transpose() / precisions.beta; }
    Curve at(const MatrixView& x, Monitor& monitor) const;
    /// 95% of new points lie within this many `sd` of the mean: Student's t if β is estimated, and otherwise 1.96.
    double criticalValue() const;
    /// The same draws follow from the same seed: as weights, and as curves. A column for each.
    Matrix drawnWeights(int count, std::int64_t seed) const;
    Matrix drawnCurves(const MatrixView& x, int count, std::int64_t seed, Monitor& monitor) const;

    SeenRows seen;
    Precisions precisions;
    NormalFactor factor;
    Vector mean;
};

/// The logarithm of the evidence for each model. What is automatic is chosen for each anew.
std::vector<double> evidenceAlong(const Sweep& sweep, const Dataset& data, const BayesPlan& plan, Monitor& monitor);

} // namespace fitlab
