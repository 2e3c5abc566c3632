#pragma once

#include "core/figure/plot_info.h"
#include "core/labs/bayes/posterior.h"

namespace fitlab {

/// For a model with two weights: Bayes' rule for the last point seen, as maps over the weights.
class BeliefMaps {
public:
    BeliefMaps(const Model& model, const Dataset& data, const Posterior& posterior, ArrivalOrder order,
               Monitor& monitor);

    /// The posterior before the last point.
    Figure before(const PlotInfo& info) const;
    Figure likelihood(const PlotInfo& info) const;
    /// With the weights that were drawn from it, a column each.
    Figure after(const PlotInfo& info, const Matrix& drawn) const;

private:
    /// `logDensity` is 0 at its mode.
    Figure mapOf(const PlotInfo& info, const Series& series, const QStringList& truthLabels,
                 const std::function<double(const Eigen::Vector2d&)>& logDensity) const;
    Figure mapOf(const PlotInfo& info, const Posterior& belief) const;

    const Dataset& m_data;
    const Posterior& m_after;
    Posterior m_before;
    std::array<Interval, 2> m_ranges;
    /// The weights of the true function, if it is one of the models.
    std::optional<Vector> m_truth;
};

} // namespace fitlab
