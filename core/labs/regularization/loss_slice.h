#pragma once

#include "core/resampling/fit.h"

namespace fitlab {

/// The summed squared error as two weights vary, the others stay as fitted, and the intercept follows. It is the
/// quadratic lowest + (w − centre)ᵀ·H·(w − centre). A penalized fit is also the optimum within this slice, so the
/// contour through it touches the penalty's own.
class LossSlice {
public:
    LossSlice(const FitResult& fit, const Sample& train, Index first, Index second, Monitor& monitor);

    const Eigen::Vector2d& fitted() const { return m_fitted; }
    /// The lowest point; if it is not unique, the one nearest to the fit.
    const Eigen::Vector2d& centre() const { return m_centre; }
    /// How far the error at these weights lies above the lowest.
    double excessAt(const Eigen::Vector2d& weights) const;
    /// A closed ellipse with this excess, a row for each point.
    Matrix contour(double excess) const;

private:
    Eigen::Vector2d m_fitted;
    Eigen::Vector2d m_centre;
    /// H = directions · diag(curvatures) · directionsᵀ.
    Eigen::Matrix2d m_directions;
    Eigen::Array2d m_curvatures;
};

} // namespace fitlab
