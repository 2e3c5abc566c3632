#pragma once

#include "core/data/dataset.h"
#include "core/labs/bayes/evidence.h"
#include "core/models/sweep.h"

namespace fitlab {

inline constexpr int maxBayesFeatures = 300;

/// What is unset is automatic.
struct BayesPlan {
    std::optional<double> alpha;
    std::optional<double> beta;
    std::optional<int> seen;
    bool operator==(const BayesPlan&) const = default;
};

/// The first training rows under one model. The features are those of all the training rows, so that seeing another
/// point changes the belief about the weights, and not what they mean.
struct SeenRows {
    /// Throws InputError past the limit on features.
    SeenRows(const Model& model, const Dataset& data, std::optional<int> seen, Monitor& monitor);

    std::shared_ptr<const Features> features;
    Sample rows;
    RowTriangle triangle;
};

/// The belief about the weights: Gaussian, with the precision αI + βΦᵀΦ.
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
