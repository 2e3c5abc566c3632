#include "core/labs/working/residual_plots.h"

#include "core/numerics/stats/distributions.h"
#include "core/plots/data_plot.h"
#include "core/resampling/inference.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

constexpr Index maxDrawnResiduals = 3000;

Dataset withOutlier(Dataset data, Index row, double size) {
    data.train.y(row) += size;
    return data;
}

} // namespace

ResidualTrend::ResidualTrend(const FitResult& fit, const Dataset& data, Monitor& monitor)
    : residuals{fit.fitted, data.train.y - fit.fitted}, areZero(fit.train.meanSquared <= roundingLevelOf(data.train)),
      trend{secret({Tr::tr("trend"), Role::Bias}), {}, {}} {
    const Interval across = Interval::around(fit.fitted);
    const double degrees = residualDegreesOfFreedom(fit) - 3;
    if (areZero || degrees < 2 || std::pow(across.width(), 2) <= roundingLevelOf(data.train))
        return;
    Model cubic;
    cubic.degree = 3;
    const Fits curve = fitModel(cubic, {residuals.x, {}}, residuals.y, {}, monitor);
    const double left = curve.meanLosses(residuals, monitor)(0);
    pValue = fTestPValue((varianceOf(residuals.y) - left) / 3 / (left / degrees), 3, degrees);
    const Vector x = Vector::LinSpaced(60, across.low, across.high);
    trend.x = toList(x);
    trend.y = toList(curve.predict(x, monitor).col(0));
}

Figure ResidualTrend::figure(const PlotInfo& info, const FitResult& fit, const Dataset& data) const {
    Figure figure = info.figure();
    figure.title = Tr::tr("Residuals of %1").arg(fit.model.name());
    const Sample drawn = residuals.thinned(maxDrawnResiduals);
    const double halfHeight = areZero ? std::max(std::sqrt(varianceOf(data.train.y)), 1e-9) : 1.15 * fit.train.worst;
    figure.x = {Tr::tr("fitted value ŷ"), padded(Interval::around(fit.fitted), 0.05), Scale::Linear, Hold::Grow};
    figure.y = {Tr::tr("residual y − ŷ"), {-halfHeight, halfHeight}, Scale::Linear, Hold::Grow};
    figure.layers = {Rule{unlisted("0", Role::Neutral, Emphasis::Thin), 0},
                     Points{unlisted(Tr::tr("residual"), Role::Training), toList(drawn.x.col(0)), toList(drawn.y)}};
    if (!trend.x.empty())
        figure.add(trend);
    return figure;
}

Verdict ResidualTrend::verdict() const {
    if (areZero)
        return {Role::Neutral, Tr::tr("No residuals"),
                Tr::tr("The fit passes through every training point, so the residuals can show nothing.")};
    if (std::isnan(pValue))
        return {Role::Neutral, Tr::tr("No trend can be drawn"),
                Tr::tr("A trend needs different fitted values, and five more points than weights.")};
    if (pValue < 0.01)
        return {Role::Bias, Tr::tr("The residuals have a trend"),
                Tr::tr("The fit misses part of the pattern. Noise alone would rarely give so clear a trend: the "
                       "p-value is below 0.01.")};
    return {Role::Model, Tr::tr("No clear trend in the residuals"),
            Tr::tr("Noise alone could give a trend like this: the p-value is %1. That does not prove a good fit, "
                   "because this plot cannot show overfitting.")
                .arg(numberText(pValue))};
}

Outlier::Outlier(const FitResult& fit, Dataset data, Index movedRow, double size, Monitor& monitor)
    : row(movedRow), moved(withOutlier(std::move(data), row, size)), refit(analyseFit(fit.model, moved, monitor)),
      effect(refit.fitted(row) - fit.fitted(row)) {}

Figure outlierFigure(const PlotInfo& info, const Scene& scene, const Outlier& outlier, const WorkingResult& result,
                     Monitor& monitor) {
    DataPlot plot(info, scene, outlier.moved, outlier.refit.fits, monitor);
    plot.addCurve(result.fit->fits, {Tr::tr("before"), Role::Pinned});
    plot.addCurve(outlier.refit.fits, {Tr::tr("after"), Role::Model, Emphasis::Bold});
    plot.addPoints(outlier.moved.train, unlisted(Tr::tr("training"), Role::Training));
    plot.addPoints(outlier.moved.train.subset(std::array{outlier.row}),
                   {Tr::tr("outlier"), Role::Neutral, Emphasis::Bold});
    Figure figure = plot.take();
    figure.title = Tr::tr("Leverage %1").arg(numberText(result.working->leverage(outlier.row)));
    figure.exportTitles = {Tr::tr("The fit before and after one point is moved")};
    if (plot.drawsCurves() && !plot.labels())
        figure.layers.insert(figure.layers.begin(), Gaps{unlisted(Tr::tr("moved"), Role::Neutral, Emphasis::Thin),
                                                         {outlier.moved.train.x(outlier.row, 0)},
                                                         {result.data->train.y(outlier.row)},
                                                         {outlier.moved.train.y(outlier.row)}});
    return figure;
}

Figure leverageFigure(const PlotInfo& info, const WorkingResult& result) {
    const Dataset& data = *result.data;
    const Vector& leverage = result.working->leverage;
    const bool alongX = data.inputCount() == 1;
    const Vector across = alongX ? data.train.x.col(0) : result.fit->fitted;
    std::vector<Index> rows = spreadRows(leverage.size(), maxDrawnResiduals);
    if (leverage.size() > maxDrawnResiduals)
        leverage.maxCoeff(&rows.emplace_back());
    Figure figure = info.figure();
    figure.x = {alongX ? data.inputNames.front() : Tr::tr("fitted value ŷ"), padded(Interval::around(across), 0.04)};
    figure.y = {Tr::tr("leverage"), {0, 1.15 * leverage.maxCoeff()}, Scale::Linear, Hold::Grow};
    figure.layers = {Rule{{Tr::tr("mean"), Role::Neutral, Emphasis::Thin}, leverage.mean()},
                     Points{unlisted(Tr::tr("leverage"), Role::Training), toList(across(std::span(rows))),
                            toList(leverage(std::span(rows)))}};
    return figure;
}

} // namespace fitlab
