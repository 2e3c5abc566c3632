#pragma once

#include "core/labs/shared_steps.h"

namespace fitlab {

namespace measures {
inline constexpr Measure ballFraction{"ball_fraction"};
inline constexpr Measure distanceSpread{"distance_spread"};
inline constexpr Measure terms{"terms"};
} // namespace measures

enum class DimensionsView { Ball, Distances, Terms };

struct DimensionOptions {
    DimensionsView view = DimensionsView::Ball;
    int count = 10;
    /// Points thrown at the ball in each dimension.
    int throws = 10'000;
    /// Training points of the RBF models.
    int n = 100;
    double gamma = 1;

    bool operator==(const DimensionOptions&) const = default;
};

struct BallResult {
    BallResult(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;

    /// How many of the points thrown land in the ball, for each dimension from 1.
    std::shared_ptr<const std::vector<int>> hits;
};

Lab highDimensionsLab();

// Its three views.
std::vector<PlotInfo> ballPlots();
std::vector<PlotInfo> distancePlots();
std::vector<PlotInfo> termPlots();

Report ballReport(const Scene& scene, Evaluation& run);
Report distanceReport(const Scene& scene, Evaluation& run);
Report termReport(const Scene& scene);

/// A figure along the number of dimensions, with a marker that sets it.
Figure dimensionFigure(const PlotInfo& info, const Scene& scene);

} // namespace fitlab
