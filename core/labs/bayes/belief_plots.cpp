#include "core/labs/bayes/belief_plots.h"

#include "core/plots/wording.h"
#include "core/support/tr.h"

#include <Eigen/LU>

namespace fitlab {

namespace {

/// One point fewer, with the same precisions, so that the three maps obey Bayes' rule exactly.
BayesPlan planBefore(const Posterior& posterior, ArrivalOrder order) {
    return {posterior.precisions.alpha, posterior.precisions.beta,
            static_cast<int>(std::max<Index>(0, posterior.seen.rows.size() - 1)), order};
}

} // namespace

BeliefMaps::BeliefMaps(const Model& model, const Dataset& data, const Posterior& posterior, ArrivalOrder order,
                       Monitor& monitor)
    : m_data(data), m_after(posterior), m_before(model, data, planBefore(posterior, order), monitor) {
    // The frame is the prior's, and so holds still from point to point, until the posterior is too small to see in it.
    const Vector spread = m_before.covariance().diagonal().cwiseSqrt();
    const double prior = 2 / std::sqrt(posterior.precisions.alpha);
    for (Index j = 0; j < 2; ++j) {
        const double mean = posterior.mean(j);
        m_ranges.at(j) =
            spread(j) > prior / 50 ? Interval{-prior, prior} : Interval{mean - 12 * spread(j), mean + 12 * spread(j)};
        for (const double centre : {mean, m_before.mean(j)})
            m_ranges.at(j).include({centre - 2 * spread(j), centre + 2 * spread(j)});
    }
    if (!data.truth || data.test.size() == 0)
        return;
    const Matrix design = posterior.features().design(data.test.x);
    const Vector truth = data.truth(data.test.x);
    const Vector weights = Eigen::Matrix2d(design.transpose() * design).inverse() * (design.transpose() * truth);
    if ((design * weights - truth).norm() <= 1e-9 * truth.norm())
        m_truth = weights;
}

Figure BeliefMaps::mapOf(const PlotInfo& info, const Series& series, const QStringList& truthLabels,
                         const std::function<double(const Eigen::Vector2d&)>& logDensity) const {
    constexpr int cells = 120;
    Field2d field{m_ranges[0], m_ranges[1], cells, Values(std::size_t{cells} * cells)};
    for (int row = 0; row < cells; ++row) {
        for (int column = 0; column < cells; ++column)
            field.values[row * cells + column] = std::exp(logDensity({field.xOf(column), field.yOf(row)}));
    }
    Figure figure = info.figure({weightName(m_after.features(), m_data, 0), m_ranges[0]}, {"w₁", m_ranges[1]});
    figure.showsLegend = false;
    figure.exportTitles = {Tr::tr("Bayes’ rule for two weights")};
    figure.key = {Tr::tr("The deeper the colour, the more likely the weights. Rings are draws from the posterior.")};
    figure.add(Shading{series, std::move(field)});
    if (m_truth)
        figure.add(Points{truthSeries(Emphasis::Bold), {(*m_truth)(0)}, {(*m_truth)(1)}, {}, truthLabels});
    return figure;
}

Figure BeliefMaps::mapOf(const PlotInfo& info, const Posterior& belief) const {
    const Eigen::Matrix2d whitening =
        std::sqrt(belief.precisions.beta) * Eigen::Matrix2d(belief.factor.inverse()).inverse();
    return mapOf(info, unlisted(Phrase::tr("belief"), Role::Model), {},
                 [&, mean = Eigen::Vector2d(belief.mean)](const Eigen::Vector2d& weights) {
                     return -(whitening * (weights - mean)).squaredNorm() / 2;
                 });
}

Figure BeliefMaps::before(const PlotInfo& info) const {
    Figure figure = mapOf(info, m_before);
    const Index seen = m_after.seen.rows.size();
    figure.title = seen > 1 ? Tr::tr("Prior for point %1").arg(seen) : Tr::tr("Prior");
    return figure;
}

Figure BeliefMaps::likelihood(const PlotInfo& info) const {
    const Sample& rows = m_after.seen.rows;
    const Index last = rows.size() - 1;
    const Eigen::Vector2d features =
        last < 0 ? Vector::Zero(2) : Vector(m_after.features().design(rows.x.bottomRows(1)).transpose());
    const Series shade = unlisted(Phrase::tr("likelihood"), Role::Training);
    Figure figure = mapOf(info, shade, {Tr::tr("truth")}, [&](const Eigen::Vector2d& weights) {
        return last < 0 ? -infinity : -m_after.precisions.beta * std::pow(rows.y(last) - features.dot(weights), 2) / 2;
    });
    figure.title = last < 0 ? Tr::tr("No point yet") : Tr::tr("× its likelihood");
    if (last == 0)
        figure.title = Tr::tr("× likelihood of point 1");
    figure.part = 1;
    return figure;
}

Figure BeliefMaps::after(const PlotInfo& info, const Matrix& drawn) const {
    Figure figure = mapOf(info, m_after);
    figure.title = Tr::tr("= posterior");
    figure.part = 2;
    figure.add(Points{.series = {Phrase::tr("drawn"), Role::Neutral, Emphasis::Thin},
                      .x = toList(drawn.row(0)),
                      .y = toList(drawn.row(1)),
                      .hollow = true});
    return figure;
}

} // namespace fitlab
