#pragma once

#include "core/numerics/linalg/normal_factor.h"
#include "core/support/interval.h"

#include <optional>

namespace fitlab {

/// The precisions of the prior on each weight, and of the noise.
struct Precisions {
    double alpha = 1;
    double beta = 1;
    /// The evidence has no maximum, because it keeps rising as the weights, or the noise, shrink toward 0.
    bool weightsVanish = false;
    bool noiseVanishes = false;
    double logEvidence = 0;
    /// How many observations the hyperprior counted as.
    double priorCount = 0;
    /// The degrees of freedom of the estimate of β, and so of Student's t for a new point. Infinite if β is given.
    double degreesOfFreedom = infinity;
};

/// Scaled inverse χ² priors on the variances 1/α and 1/β, each with `count` degrees of freedom.
struct Hyperprior {
    double weightVariance = 1;
    double noiseVariance = 1;
    double count = 0;
};

/// The probability density of the targets, with the weights integrated out, as a function of the two precisions.
class Evidence {
public:
    Evidence(const RowTriangle& rows, Monitor& monitor);

    double logAt(double alpha, double beta) const;
    /// Estimates those that are not given. The maximum of the evidence alone (type II maximum likelihood) takes a few
    /// points for noiseless, so the hyperprior counts too: in full with no residual degree of freedom, and less with
    /// each one, until there are 10.
    Precisions estimate(std::optional<double> alpha, std::optional<double> beta, Hyperprior prior) const;

private:
    /// The mode of the posterior of log α and log β.
    Precisions mode(std::optional<double> alpha, std::optional<double> beta, const Hyperprior& prior) const;
    /// The least value of ‖y − Φw‖² + λ‖w‖².
    double ridgeObjective(double lambda) const;
    /// The rows less the effective number of parameters, Σ s²/(s² + λ).
    double residualDegrees(const Precisions& precisions) const;

    double m_rows;
    /// The squared singular values of Φ, the squared projections of y on their directions, and the rest of ‖y‖².
    Eigen::ArrayXd m_eigenvalues;
    Eigen::ArrayXd m_projections;
    double m_rest = 0;
};

} // namespace fitlab
