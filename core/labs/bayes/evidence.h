#pragma once

#include "core/numerics/linalg/normal_factor.h"

#include <optional>

namespace fitlab {

/// The precisions of the prior on each weight, and of the noise.
struct Precisions {
    double alpha = 1;
    double beta = 1;
    /// The evidence has no top, because it keeps rising as the weights, or the noise, shrink toward 0.
    bool weightsVanish = false;
    bool noiseVanishes = false;
    double logEvidence = 0;
};

/// The probability density of the targets, with the weights integrated out, as a function of the two precisions.
class Evidence {
public:
    Evidence(const RowTriangle& rows, Monitor& monitor);

    double logAt(double alpha, double beta) const;
    /// Those that are not given are chosen to maximize the evidence. Without rows, they are 1.
    Precisions best(std::optional<double> alpha, std::optional<double> beta) const;

private:
    /// The least value of ‖y − Φw‖² + λ‖w‖².
    double misfitAt(double lambda) const;

    double m_rows;
    /// The squared singular values of Φ, the squared parts of y along their directions, and the rest of ‖y‖².
    Eigen::ArrayXd m_strengths;
    Eigen::ArrayXd m_parts;
    double m_rest = 0;
};

} // namespace fitlab
