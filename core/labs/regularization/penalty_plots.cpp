#include "core/labs/regularization/penalty_plots.h"

#include "core/labs/regularization/loss_slice.h"
#include "core/labs/regularization/regularization_lab.h"
#include "core/models/penalty.h"
#include "core/plots/feature_plots.h"
#include "core/plots/sweep_plot.h"
#include "core/plots/wording.h"
#include "core/support/tr.h"

#include <numbers>

namespace fitlab {
namespace {

/// As many as there are colours.
constexpr std::size_t maxNamedWeights = 6;

Series errorPart() {
    return {Phrase::tr("error"), Role::Training};
}

Series penaltyPart() {
    return {Phrase::tr("λ · penalty"), Role::Penalty};
}

/// The points within this radius by the penalty's norm: a diamond for the lasso, a disc for ridge.
Band allowedRegion(const Penalty& penalty, double radius) {
    const int steps = penalty.norm == 1 ? 2 : 90;
    //: %1 is a formula, such as Σw².
    Band region{{Phrase::tr("same %1").arg(penalty.costName), Role::Penalty}, {}, {}, {}};
    for (int step = 0; step <= steps; ++step) {
        const double angle = std::numbers::pi * step / steps;
        region.x.push_back(-radius * std::cos(angle));
        region.high.push_back(radius * std::sin(angle));
        region.low.push_back(-region.high.back());
    }
    return region;
}

} // namespace

std::vector<int> weightsToName(const WeightPath& path) {
    std::vector<int> weights = counting<int>(path.weights.rows() - 1, 1);
    if (weights.size() <= maxNamedWeights)
        return weights;
    // The sizes are normalized at each λ, so that the huge weights at small λ do not dominate.
    Vector shares = Vector::Zero(path.weights.rows());
    for (const auto& atLambda : path.weights.colwise()) {
        if (const double total = atLambda.tail(atLambda.size() - 1).cwiseAbs().sum(); total > 0 && std::isfinite(total))
            shares += atLambda.cwiseAbs() / total;
    }
    std::ranges::stable_sort(weights, std::greater(), [&shares](int weight) { return shares(weight); });
    weights.resize(maxNamedWeights);
    std::erase_if(weights,
                  [&shares, most = shares(weights.front())](int weight) { return shares(weight) < most / 10; });
    std::ranges::sort(weights);
    return weights;
}

Figure pathFigure(const PlotInfo& info, const Sweep& sweep, const WeightPath& path, const std::vector<int>& named,
                  const FitResult& fit, const Dataset& data) {
    Figure figure = sweepFigure(info, sweep);
    Interval weights = Interval::around(path.weights.bottomRows(path.weights.rows() - 1).reshaped());
    weights.include(0);
    figure.y = weightAxis(weights, data);
    figure.y.hold = Hold::Still;
    if (figure.y.scale == Scale::Linear)
        figure.y.range = padded(weights, 0.14);
    const Features& features = fit.fits.features();
    QStringList names = featureNames(features, data);
    figure.key = variablesKey(fit.model.scaling, features, data);
    // Among several inputs, a line is known by its column's own name.
    if (data.inputCount() > 1 && !figure.key.empty()) {
        for (int weight = 1; weight < names.size(); ++weight)
            names[weight] = features.nameOf(weight, data.inputNames);
        figure.key = {Tr::tr("The weights are those of the scaled inputs.") + ' ' + scalingSentence(fit.model.scaling)};
    }
    Lines coloured{
        {Phrase::tr("weights"), Role::Category, Emphasis::Normal, 0, !named.empty()}, sweep.values, {}, {}, named};
    Matrix rest = path.weights;
    for (const int weight : named) {
        coloured.y.push_back(toList(path.weights.row(weight)));
        coloured.names << names[weight];
        rest.row(weight).setZero();
    }
    Lines others = linkedLines(Phrase::tr("other weights"), sweep.values, rest, names);
    others.series.role = Role::Pinned;

    Points present{asAid(Aid::Marker, unlisted(Phrase::tr("at this λ"), Role::Neutral, Emphasis::Thin)), {}, {}};
    for (const Lines* lines : {&coloured, &others}) {
        for (const int link : lines->links) {
            if (fit.weights(link) != 0 && fit.model.lambda > 0) {
                present.x.push_back(fit.model.lambda);
                present.y.push_back(fit.weights(link));
                present.links.push_back(link);
            }
        }
    }
    figure.layers = {std::move(coloured), sweepMarker(sweep, fit.model), std::move(present)};
    if (!others.y.empty())
        figure.layers.emplace(figure.layers.begin(), std::move(others));
    return figure;
}

Figure objectiveAlongPath(const PlotInfo& info, const Sweep& sweep, const WeightPath& path, const Model& model,
                          const Dataset& data) {
    const Vector squares = toVector(path.trainError) * static_cast<double>(data.train.size());
    const Values total = toList(squares + toVector(sweep.values).cwiseProduct(toVector(path.penalty)));
    Figure figure = sweepFigure(info, sweep);
    figure.y = {Tr::tr("RSS + λ · penalty"), {0, padded({0, Interval::around(total).high}, 0.15).high}};
    figure.layers = {Band{errorPart(), sweep.values, Values(sweep.size()), toList(squares)},
                     Band{penaltyPart(), sweep.values, toList(squares), total}, sweepMarker(sweep, model)};
    return figure;
}

Figure objectiveByCost(const PlotInfo& info, const Values& squares, const FitResult& fit) {
    const Values costs = counting<double>(std::ssize(squares));
    const Values total = toList(toVector(squares) + fit.model.lambda * toVector(costs));
    const auto chosen = static_cast<std::size_t>(fit.model.penalty->of(fit.weights, fit.fits.features()));
    const Interval totals = Interval::around(total);

    Figure figure = info.figure();
    figure.x = {fit.model.penalty->costName, {-0.7, costs.back() + 0.7}, Scale::Linear, Hold::Grow, true};
    const double top = std::min(totals.high, std::max(4 * totals.low, 0.05 * totals.high));
    figure.y = {Tr::tr("RSS + λ · penalty"), {0, padded({0, top}, 0.15).high}, Scale::Linear, Hold::Grow};
    figure.layers = {Bars{errorPart(), costs, squares}, Bars{penaltyPart(), costs, total, squares},
                     Points{{Phrase::tr("lowest"), Role::Model, Emphasis::Bold}, {costs[chosen]}, {total[chosen]}}};
    return figure;
}

Figure freedomFigure(const PlotInfo& info, const Sweep& sweep, const WeightPath& path, const Model& model) {
    Figure figure = sweepFigure(info, sweep);
    const double most = std::max(Interval::around(path.degreesOfFreedom).high, Interval::around(path.nonZero).high);
    figure.y = {Tr::tr("count"), {0, 1.18 * std::max(most, 1.0)}, Scale::Linear, Hold::Grow, true};
    figure.layers = {
        sweepMarker(sweep, model),
        Line{plotting(measures::freedom, {Phrase::tr("parameters"), Role::Model}), sweep.values, path.degreesOfFreedom},
        Line{plotting(measures::nonZero, {Phrase::tr("non-zero weights"), Role::Neutral, Emphasis::Normal, 1}),
             sweep.values, path.nonZero}};
    return figure;
}

Figure contourFigure(const PlotInfo& info, const RegularizationOptions& options, const FitResult& fit,
                     const Dataset& data, Monitor& monitor) {
    Figure figure = info.figure();
    figure.equalScales = true;
    const int first = options.firstWeight;
    const int second = options.secondWeight;
    if (first == second || std::max(first, second) >= fit.weights.size()) {
        figure.showsAxes = false;
        figure.notes = {{fit.weights.size() < 3
                             ? Tr::tr("This needs a model with two weights besides the intercept.")
                             : Tr::tr("Choose two different weights from 1 to %1.").arg(fit.weights.size() - 1)}};
        return figure;
    }
    const LossSlice slice(fit, data.train, first, second, monitor);
    const Eigen::Vector2d& centre = slice.centre();
    const Penalty& penalty = *fit.model.penalty;
    const double radius = penalty.norm == 1 ? slice.fitted().lpNorm<1>() : slice.fitted().norm();
    if (penalty.norm > 0)
        figure.add(allowedRegion(penalty, radius));

    for (const bool upright : {false, true})
        figure.add(Rule{unlisted(Phrase::tr("zero"), Role::Pinned, Emphasis::Thin), 0, upright});
    const auto addContour = [&](const Series& series, double excess) {
        const Matrix points = slice.contour(excess);
        figure.add(Line{series, toList(points.col(0)), toList(points.col(1)), false, false});
    };
    const double outermost = std::max(slice.excessAt({0, 0}), slice.excessAt(slice.fitted()));
    for (const double share : {0.2, 0.4, 0.6, 0.8, 1.0, 1.2})
        addContour(unlisted(Phrase::tr("error contour"), Role::Training, Emphasis::Faint), share * share * outermost);
    addContour({Phrase::tr("same error"), Role::Training}, slice.excessAt(slice.fitted()));
    const Series lowest{Phrase::tr("lowest error"), Role::Training};
    figure.add(Points{.series = lowest, .x = {centre.x()}, .y = {centre.y()}, .hollow = true});
    figure.add(Points{{Phrase::tr("fit"), Role::Model, Emphasis::Bold}, {slice.fitted().x()}, {slice.fitted().y()}});

    const auto axisOf = [&](int weight, double lowestAt) {
        return Axis{weightName(fit.fits.features(), data, weight),
                    padded(Interval::around(std::array{-radius, radius, lowestAt}), 0.15), Scale::Linear, Hold::Grow};
    };
    figure.x = axisOf(first, centre.x());
    figure.y = axisOf(second, centre.y());
    figure.exportTitles = {Tr::tr("The fit lies where a ring of equal error touches the penalty’s shape")};
    figure.key = variablesKey(fit.model.scaling, fit.fits.features(), data);
    return figure;
}

} // namespace fitlab
