#include "core/labs/high_dimensions/cube.h"
#include "core/labs/high_dimensions/high_dimensions_lab.h"
#include "core/plots/plot_parts.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <numbers>

namespace fitlab {
namespace {

struct BallPlots {
    PlotInfo share{"ball-share", Tr::tr("The ball’s share of the cube"),
                   Tr::tr("The ball of diameter 1 touches every face of the unit cube, and fills (π/4)^(D/2) / "
                          "Γ(D/2 + 1) of it. The dots are the share of random points that land inside.\n\nTry dragging "
                          "the marker from 2 to 10.")};
    PlotInfo logShare{"ball-share-log", Tr::tr("The same, in powers of ten"),
                      Tr::tr("(π/4)^(D/2) / Γ(D/2 + 1) falls faster than any exponential. The dots end where no point "
                             "lands in the ball.\n\nTry ten times as many points: they reach about two dimensions "
                             "further.")};
    PlotInfo throws{
        "ball-throws", Tr::tr("Random points in the cube"),
        Tr::tr("Up to 1,000 of the random points, seen along their first two coordinates. A point is inside "
               "if Σxⱼ² ≤ ¼ over all D of them, so most that seem to be are not.\n\nTry D = 3, then 6.")};
};

Figure throwsFigure(const PlotInfo& info, const Matrix& points, int part) {
    Points inside{{Phrase::tr("inside"), Role::Training}, {}, {}};
    Points outside{unlisted(Phrase::tr("outside"), Role::Pinned, Emphasis::Faint), {}, {}};
    for (const auto& point : points.rowwise()) {
        Points& side = point.squaredNorm() <= 0.25 ? inside : outside;
        side.x.push_back(point(0));
        side.y.push_back(point.size() > 1 ? point(1) : 0);
    }
    Line circle{unlisted(Phrase::tr("ball"), Role::Truth), {}, {}};
    for (int step = 0; step <= 72; ++step) {
        circle.x.push_back(std::cos(step * std::numbers::pi / 36) / 2);
        circle.y.push_back(std::sin(step * std::numbers::pi / 36) / 2);
    }
    const Line square{unlisted(Phrase::tr("cube"), Role::Neutral, Emphasis::Thin),
                      {-0.5, 0.5, 0.5, -0.5, -0.5},
                      {-0.5, -0.5, 0.5, 0.5, -0.5}};
    Figure figure = info.figure();
    figure.title = Tr::tr("D = %1: %2 of these are inside")
                       .arg(points.cols())
                       .arg(percentText(static_cast<double>(inside.x.size()) / static_cast<double>(points.rows())));
    figure.part = part;
    figure.given = Figure::Given::All;
    figure.x = {"x₁", {-0.54, 0.54}};
    figure.y = {"x₂", {-0.54, 0.54}};
    figure.equalScales = true;
    figure.showsAxes = figure.showsLegend = false;
    figure.layers = {std::move(outside), std::move(inside), square, circle};
    return figure;
}

Verdict verdictOnBall(int dimensions) {
    const double share = ballFraction(dimensions);
    if (dimensions == 1)
        return {Role::Truth, Tr::tr("The ball fills the cube"), Tr::tr("With D = 1 both are the same line segment.")};
    if (share > 0.5)
        return {Role::Truth, Tr::tr("The ball fills most of the cube"),
                Tr::tr("With D = %1 the ball fills %2 of the cube.").arg(dimensions).arg(percentText(share))};
    return {Role::Test, Tr::tr("Most of the cube is outside the ball"),
            Tr::tr("With D = %1, about one random point in %2 lies in the ball. The others lie toward the corners.")
                .arg(dimensions)
                .arg(numberText(1 / share))};
}

} // namespace

std::vector<PlotInfo> ballPlots() {
    const BallPlots plots;
    return {plots.share, plots.logShare, plots.throws};
}

Report ballReport(const Scene& scene, Evaluation& run) {
    const BallPlots plots;
    const auto& options = scene.own<DimensionOptions>();
    const auto [hits] = BallResult(scene, run);
    const auto drawn =
        run.cached<cubePoints>(scene.seed, ballThrowsStream, std::min(options.throws, 1000), maxDimensions);

    const Values dimensions = counting<double>(maxDimensions, 1);
    const Line formula{secret({Phrase::tr("formula"), Role::Truth, Emphasis::Bold}), dimensions,
                       valuesFor(dimensions, [](double count) { return ballFraction(qRound(count)); })};
    Points thrown{{Phrase::tr("thrown"), Role::Training}, {}, {}};
    for (int index = 0; index < maxDimensions && (*hits)[index] > 0; ++index) {
        thrown.x.push_back(index + 1);
        thrown.y.push_back(1.0 * (*hits)[index] / options.throws);
    }
    const auto shareFigure = [&](const PlotInfo& info, const Interval& range, Scale scale) {
        Figure figure = dimensionFigure(info, scene);
        figure.y = {Tr::tr("share of the cube"), range, scale};
        figure.layers.insert(figure.layers.end(), {formula, thrown});
        return figure;
    };
    const QString landed =
        Tr::tr("%1 of %2").arg(numberText((*hits)[options.count - 1], 7), numberText(options.throws, 7));
    return {
        verdictOnBall(options.count),
        {secret(scoreOf(Tr::tr("Ball’s share of the cube"), ballFraction(options.count), Role::Truth,
                        measures::ballFraction)),
         given({Tr::tr("Points inside"), landed, Role::Training, measures::none, 1.0 * (*hits)[options.count - 1]})},
        arranged({{1,
                   {{shareFigure(plots.share, {-0.05, 1.1}, Scale::Linear), 0.66},
                    {throwsFigure(plots.throws, drawn->leftCols(2), 0), 0.34}}},
                  {1,
                   {{shareFigure(plots.logShare, {1e-75, 1e8}, Scale::Log), 0.66},
                    {throwsFigure(plots.throws, drawn->leftCols(options.count), 1), 0.34}}}}),
        {},
        Tr::tr("Drag the marker to change the dimension")};
}

} // namespace fitlab
