#include "core/labs/working/quantile_plot.h"

#include "core/numerics/stats/distributions.h"
#include "core/plots/fit_notes.h"
#include "core/resampling/inference.h"
#include "core/support/tr.h"

#include <set>

namespace fitlab {
namespace {

/// rᵢ / (s·√(1 − hᵢ)), in ascending order. A row with leverage 1 has no residual, and is left out. Without normal
/// equations there is no leverage, and each h counts as 0.
Values sortedStandardizedResiduals(const Working& working, double sd) {
    Values standardized;
    for (Index row = 0; row < working.residuals.size(); ++row) {
        const double share = working.leverage.size() > 0 ? 1 - working.leverage(row) : 1;
        if (share > 1e-10)
            standardized.push_back(working.residuals(row) / (sd * std::sqrt(share)));
    }
    std::ranges::sort(standardized);
    return standardized;
}

/// R's ppoints: Blom's plotting position for up to ten values, and Hazen's for more.
double plottingPosition(Index rank, Index count) {
    const double offset = count <= 10 ? 0.375 : 0.5;
    return (static_cast<double>(rank + 1) - offset) / (static_cast<double>(count + 1) - 2 * offset);
}

/// By linear interpolation between the sorted values.
double sampleQuantile(const Values& sorted, double share) {
    const double place = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - std::floor(place));
}

} // namespace

Figure quantileFigure(const PlotInfo& info, const WorkingResult& result) {
    Figure figure = info.figure({Tr::tr("normal quantile"), {-2, 2}}, {Tr::tr("standardized residual"), {-2, 2}});
    const double sd = residualSdOf(*result.fit, *result.data);
    const bool hasResiduals = sd > 0 && result.fit->train.meanSquared > roundingLevelOf(result.data->train);
    const Values residuals = hasResiduals ? sortedStandardizedResiduals(*result.working, sd) : Values();
    if (residuals.empty()) {
        figure.notes = {Tr::tr("The fit passes through every training point, so the residuals can show nothing.")};
        return figure;
    }
    // Of very many, both tails are drawn whole.
    const Index count = std::ssize(residuals);
    std::set<Index> ranks;
    for (const std::vector<Index>& some : {firstAndLast(count, 1000), spreadRows(count, 2000)})
        ranks.insert(some.begin(), some.end());
    Points points{unlisted(Tr::tr("residual"), Role::Training)};
    for (const Index rank : ranks) {
        points.x.push_back(normalQuantile(plottingPosition(rank, count)));
        points.y.push_back(residuals[rank]);
    }
    figure.x.range.include(padded(Interval::around(points.x), 0.05));
    figure.y.range.include(padded(Interval::around(points.y), 0.06));
    figure.y.hold = Hold::Grow;

    const double lower = sampleQuantile(residuals, 0.25);
    const double upper = sampleQuantile(residuals, 0.75);
    const auto line = [&](double x) { return (lower + upper + (upper - lower) * x / normalQuantile(0.75)) / 2; };
    const Interval ends = figure.x.range;
    figure.add(Line{{Tr::tr("normal noise"), Role::Neutral, Emphasis::Thin, 1},
                    {ends.low, ends.high},
                    {line(ends.low), line(ends.high)},
                    false,
                    false});
    figure.key = {Tr::tr("The line passes through the quartiles.")};
    if (std::ssize(ranks) < count)
        figure.notes = {thinningNote(std::ssize(ranks), count)};
    figure.add(std::move(points));
    return figure;
}

} // namespace fitlab
