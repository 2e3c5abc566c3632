#include "core/labs/high_dimensions/high_dimensions_lab.h"

#include "core/labs/high_dimensions/cube.h"
#include "core/models/centred_features.h"
#include "core/models/polynomial_features.h"
#include "core/plots/plot_parts.h"
#include "core/scene/parameter_rows.h"
#include "core/support/json_lists.h"

namespace fitlab {
namespace {

std::vector<Parameter> dimensionRows() {
    using namespace rows;
    const auto viewing = [](DimensionsView view) { return is(own(&DimensionOptions::view), view); };
    return {
        {"dimensions.view", Tr::tr("Look at"),
         Tr::tr("The ball in the cube, the distances that RBFs rely on, or the number of polynomial terms."),
         Section::Lab,
         choice(own(&DimensionOptions::view),
                {{"ball", Tr::tr("Ball")}, {"distances", Tr::tr("Distances")}, {"terms", Tr::tr("Terms")}}, 3)},
        {"dimensions.count", Tr::tr("Dimensions D"), Tr::tr("How many inputs each point has."), Section::Lab,
         number(own(&DimensionOptions::count), {1, maxDimensions}, logarithmic({1, maxDimensions}))},
        {"dimensions.throws", Tr::tr("Random points"), Tr::tr("How many random points are drawn in the cube."),
         Section::Data, number(own(&DimensionOptions::throws), {1, maxRows}, logarithmic({10, 100'000})),
         viewing(DimensionsView::Ball)},
        {"dimensions.n", Tr::tr("Points N"), Tr::tr("How many training points there are, each the centre of an RBF."),
         Section::Data, number(own(&DimensionOptions::n), {2, 500}, logarithmic({10, 200})),
         viewing(DimensionsView::Distances)},
        {"dimensions.gamma", Tr::tr("γ"), Tr::tr("γ in exp(−γ‖x − μ‖²). A larger γ makes the RBFs narrower."),
         Section::Model, number(own(&DimensionOptions::gamma), gammaLimits, logarithmic(cubeGammas)),
         viewing(DimensionsView::Distances)},
    };
}

bool dimensionsUse(const Scene& scene, Shared group) {
    return group == Shared::Degree && scene.own<DimensionOptions>().view == DimensionsView::Terms;
}

Report presentHighDimensions(const Scene& scene, Evaluation& run) {
    switch (scene.own<DimensionOptions>().view) {
    case DimensionsView::Ball: return ballReport(scene, run);
    case DimensionsView::Distances: return distanceReport(scene, run);
    case DimensionsView::Terms: break;
    }
    return termReport(scene);
}

} // namespace

Figure dimensionFigure(const PlotInfo& info, const Scene& scene) {
    Figure figure = info.figure();
    figure.x = {Tr::tr("dimensions D"), {0.88, 1.14 * maxDimensions}, Scale::Log, Hold::Still, true};
    figure.layers = {parameterMarker("dimensions.count", scene.own<DimensionOptions>().count, {1, maxDimensions})};
    return figure;
}

BallResult::BallResult(const Scene& scene, Evaluation& run)
    : hits(run.cached<ballHits>(scene.seed, scene.own<DimensionOptions>().throws)) {}

Printout BallResult::printout(const Scene& scene) const {
    const Values dimensions = counting<double>(maxDimensions, 1);
    const auto each = [&dimensions](auto valueIn) { return jsonList(valuesFor(dimensions, valueIn)); };
    const auto terms = [&scene](int count) { return polynomialTermCount(count, scene.model.degree); };
    const auto sampled = [&](int count) { return 1.0 * (*hits)[count - 1] / scene.own<DimensionOptions>().throws; };
    return {{{"dimensions", jsonList(dimensions)},
             {"ball_fraction", each(ballFraction)},
             {"sampled_fraction", each(sampled)},
             {"polynomial_terms", each(terms)}},
            {}};
}

Lab highDimensionsLab() {
    std::vector<PlotInfo> plots;
    addPlots(plots, ballPlots(), choosing(&DimensionOptions::view, DimensionsView::Ball));
    addPlots(plots, distancePlots(), choosing(&DimensionOptions::view, DimensionsView::Distances));
    addPlots(plots, termPlots(), choosing(&DimensionOptions::view, DimensionsView::Terms));
    return {
        {.id = "high-dimensions", .title = Tr::tr("High dimensions"), .uses = dimensionsUse},
        {plots, presentHighDimensions, {measures::ballFraction, measures::distanceSpread, measures::terms}},
        Tr::tr("Many inputs"),
        dimensionRows(),
        {analysisOf<BallResult>("high-dimensions", Tr::tr("The ball in the cube, and the number of polynomial terms"))},
        nullptr,
        {"dimensions.count"}};
}

} // namespace fitlab
