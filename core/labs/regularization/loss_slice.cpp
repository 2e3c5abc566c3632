#include "core/labs/regularization/loss_slice.h"

#include <numbers>

namespace fitlab {

LossSlice::LossSlice(const FitResult& fit, const Sample& train, Index first, Index second, Monitor& monitor)
    : m_fitted(fit.weights(first), fit.weights(second)) {
    Matrix columns(train.size(), 2);
    for (const auto [start, rows] : blocksOf(train.size())) {
        monitor.checkpoint();
        columns.middleRows(start, rows) =
            fit.fits.features().design(train.x.middleRows(start, rows))(Eigen::indexing::all, {first, second});
    }
    columns.rowwise() -= columns.colwise().mean().eval();

    const double angle = std::atan2(2 * columns.col(0).dot(columns.col(1)),
                                    columns.col(0).squaredNorm() - columns.col(1).squaredNorm()) /
                         2;
    m_directions << std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle);
    const Matrix turned = columns * m_directions;
    m_curvatures = turned.colwise().squaredNorm();
    // A flat direction makes the contours parallel lines, which are drawn as very long ellipses.
    const double flat = std::max(1e-24 * m_curvatures.maxCoeff(), 1e-200);
    const Eigen::Array2d pulls = turned.transpose() * (train.y - fit.fitted);
    m_centre = m_fitted + m_directions * (m_curvatures > flat).select(pulls / m_curvatures, 0).matrix();
    m_curvatures = m_curvatures.max(flat);
}

double LossSlice::excessAt(const Eigen::Vector2d& weights) const {
    return ((m_directions.transpose() * (weights - m_centre)).array().square() * m_curvatures).sum();
}

Matrix LossSlice::contour(double excess) const {
    constexpr int steps = 360;
    const Eigen::Array2d radii = (excess / m_curvatures).sqrt();
    // Starting in the direction of the fit puts a vertex exactly where the contour touches.
    const Eigen::Array2d towardFit = (m_directions.transpose() * (m_fitted - m_centre)).array() * m_curvatures.sqrt();
    Matrix points(steps + 1, 2);
    for (int step = 0; step <= steps; ++step) {
        const double angle = std::atan2(towardFit.y(), towardFit.x()) + 2 * std::numbers::pi * step / steps;
        points.row(step) =
            m_centre + m_directions * (radii * Eigen::Array2d(std::cos(angle), std::sin(angle))).matrix();
    }
    return points;
}

} // namespace fitlab
