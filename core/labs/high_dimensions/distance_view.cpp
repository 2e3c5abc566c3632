#include "core/figure/histogram.h"
#include "core/labs/high_dimensions/cube.h"
#include "core/labs/high_dimensions/high_dimensions_lab.h"
#include "core/plots/plot_parts.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

constexpr std::array comparedDimensions{1, 3, 10, 100};
/// Those, the flat one, and the present one with the one before it.
constexpr std::size_t keptCubes = comparedDimensions.size() + 3;

struct DistancePlots {
    PlotInfo errors{"error-by-width", Tr::tr("RBF test error against γ"),
                    Tr::tr("y = cos 2πx₁ + noise in the unit cube, with an RBF at each training point and ridge λ = "
                           "0.01. The MSE is relative to always predicting the mean; below ½, a γ counts as "
                           "useful.\n\nTry raising D from 1, and watch the useful range of γ shrink.")};
    PlotInfo distances{
        "pair-distances", Tr::tr("Distances between points"),
        Tr::tr("The distance between each pair of training points, over their mean. The mean grows like √(D/6) while "
               "the spread stays near 0.24.\n\nTry D = 100: no point has a near neighbour.")};
    PlotInfo kernels{"kernel-values", Tr::tr("RBF values"),
                     Tr::tr("exp(−γ‖x − μ‖²) for each pair of training points. A useful RBF is high for near points "
                            "and low for far ones.\n\nTry every γ at D = 100: all pairs get nearly the same value.")};
};

Bars pairShares(const Series& series, const Values& values, const Interval& range) {
    Bars bars = histogram(series, values, range, 30);
    for (double& top : bars.top)
        top *= 100.0 / static_cast<double>(values.size());
    return bars;
}

/// A histogram at the present dimension, with the outline of the same in two dimensions.
Figure pairFigure(const PlotInfo& info, const Axis& axis, int dimensions, const Values& values, const Values& flat) {
    Figure figure = info.figure();
    const Bars bars = pairShares({Phrase::tr("D = %1").arg(dimensions), Role::Training}, values, axis.range);
    const Bars reference = pairShares({}, flat, axis.range);
    figure.x = axis;
    figure.y = countAxis(Tr::tr("pairs (%)"), bars);
    figure.y.range.include(1.2 * std::ranges::max(reference.top));
    figure.layers = {bars, Line{{Phrase::tr("D = %1").arg(2), Role::Pinned}, reference.x, reference.top}};
    return figure;
}

Values overTheirMean(const Values& values) {
    const Vector all = toVector(values);
    return toList(Vector(all / all.mean()));
}

Verdict verdictOnWidths(const Values& gammas, const Values& errors, double gamma, double error) {
    Interval useful;
    if (error < RbfInCube::usefulError)
        useful.include(gamma);
    for (std::size_t step = 0; step < gammas.size(); ++step) {
        if (errors[step] < RbfInCube::usefulError)
            useful.include(gammas[step]);
    }
    if (useful.empty())
        return {Role::Test, Tr::tr("No right width"),
                Tr::tr("No γ on the curve halves the MSE of predicting the mean. The lowest relative test MSE is %1.")
                    .arg(scoreText(std::min(error, std::ranges::min(errors))))};
    const bool isUseful = error < RbfInCube::usefulError;
    Verdict verdict{isUseful ? Role::Truth : Role::Validation,
                    isUseful ? Tr::tr("A useful width") : Tr::tr("The wrong width"),
                    Tr::tr("With this γ, the test MSE is %1 times that of predicting the mean.").arg(scoreText(error))};
    const QString low = numberText(useful.low);
    const QString high = numberText(useful.high);
    verdict.add(low == high
                    ? Tr::tr("Of the values tried, only γ = %1 brings it below 0.5.").arg(low)
                    : Tr::tr("The values tried that bring it below 0.5 lie between γ = %1 and γ = %2.").arg(low, high));
    return verdict;
}

} // namespace

std::vector<PlotInfo> distancePlots() {
    const DistancePlots plots;
    return {plots.errors, plots.distances, plots.kernels};
}

Report distanceReport(const Scene& scene, Evaluation& run) {
    const DistancePlots plots;
    const auto& options = scene.own<DimensionOptions>();
    const auto cubeIn = [&](int dimensions) {
        return run.made<RbfInCube, keptCubes>(scene.seed, options.n, dimensions);
    };
    const auto errorsIn = [&](int dimensions) {
        return run.cached<&RbfInCube::relativeErrors, keptCubes>(cubeIn(dimensions));
    };
    const auto cube = cubeIn(options.count);
    const auto flat = run.cached<&RbfInCube::distances>(cubeIn(2));
    const Values distances = cube->distances();
    const auto heightsAt = [&options](const Values& apart) {
        return valuesFor(apart, [&](double distance) { return std::exp(-options.gamma * distance * distance); });
    };
    const Values relative = overTheirMean(distances);
    const double spread = std::sqrt((toVector(relative).array() - 1).square().mean());
    const double error = cube->relativeError(options.gamma);
    const PageRow histograms{
        0.43,
        {{pairFigure(plots.distances, {Tr::tr("distance ÷ mean distance"), {0, 2.5}}, options.count, relative,
                     overTheirMean(*flat)),
          1},
         {pairFigure(plots.kernels, {"exp(−γ‖x − μ‖²)", {0, 1}}, options.count, heightsAt(distances), heightsAt(*flat)),
          1}}};

    Figure curves = plots.errors.pendingFigure();
    std::optional<Verdict> verdict;
    const auto report = [&]() -> Report {
        return {verdict,
                {secret(scoreOf(Tr::tr("Relative test MSE"), error, Role::Test, measures::testError)),
                 given({Tr::tr("Spread of distances"), "±" + percentText(spread), Role::Training,
                        measures::distanceSpread, spread})},
                arranged({{0.57, {{curves, 1}}}, histograms}),
                {},
                Tr::tr("Drag the marker to change γ")};
    };
    run.offerPreview(report);

    const Values gammas = RbfInCube::gammas();
    const auto errors = errorsIn(options.count);
    verdict = verdictOnWidths(gammas, *errors, options.gamma, error);
    std::vector<Values> compared;
    compared.reserve(std::size(comparedDimensions));
    for (const int dimensions : comparedDimensions)
        compared.push_back(*errorsIn(dimensions));

    curves.pending = false;
    curves.x = {Tr::tr("γ  (larger is narrower)"), {cubeGammas.low / 1.5, cubeGammas.high * 1.5}, Scale::Log};
    curves.y = squeezedToHold({Tr::tr("relative test MSE"), {0, 1.6}}, *errors);
    curves.layers = {parameterMarker("dimensions.gamma", options.gamma, cubeGammas),
                     Band{secret({Phrase::tr("useful"), Role::Truth, Emphasis::Faint}),
                          {curves.x.range.low, curves.x.range.high},
                          Values(2, 0),
                          Values(2, RbfInCube::usefulError)}};
    for (int index = 0; index < std::ssize(comparedDimensions); ++index) {
        const Phrase name = Phrase::tr("D = %1").arg(comparedDimensions.at(index));
        curves.add(Line{{name, Role::Pinned, Emphasis::Normal, index}, gammas, compared[index]});
    }
    curves.add(
        Line{secret({Phrase::tr("now, D = %1").arg(options.count), Role::Test, Emphasis::Bold}), gammas, *errors});
    return report();
}

} // namespace fitlab
