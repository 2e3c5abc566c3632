#include "core/data/bounds.h"
#include "core/scene/experiment_bounds.h"
#include "core/scene/parameter_rows.h"
#include "core/support/tr.h"

namespace fitlab::rows {
namespace {

template <class Group, class Value>
auto inExperiment(Group ExperimentOptions::* group, Value Group::* field) {
    return member(&Scene::experiments, group, field);
}

std::vector<Parameter> surfaceRows() {
    const auto surface = [](auto field) { return inExperiment(&ExperimentOptions::surface, field); };
    const Condition here = inLab(LabId::Surfaces);
    return {
        {"surface.truth", Tr::tr("True surface"), Tr::tr("The surface that the data really follows."), Section::Lab,
         choice(surface(&SurfaceOptions::truth),
                {{"plane", Tr::tr("Plane")},
                 {"bowl", Tr::tr("Bowl")},
                 {"saddle", Tr::tr("Saddle")},
                 {"hills", Tr::tr("Hills")}},
                2),
         both(here, synthetic)},
        {"surface.beside_plane", Tr::tr("Beside a plane"),
         Tr::tr("Shows the least-squares plane through the same points, for comparison."), Section::Lab,
         flag(surface(&SurfaceOptions::besidePlane)), here},
        {"surface.residuals", Tr::tr("Residuals"), Tr::tr("Joins each point to the surface."), Section::Show,
         flag(surface(&SurfaceOptions::residuals)), here},
        {"surface.azimuth", Tr::tr("Turn"), Tr::tr("The view’s angle around the upright axis, in degrees."),
         Section::Show, number(surface(&SurfaceOptions::azimuth), azimuthRange, linear(azimuthRange)), here},
        {"surface.elevation", Tr::tr("Tilt"), Tr::tr("The view’s angle above the floor, in degrees."), Section::Show,
         number(surface(&SurfaceOptions::elevation), elevationRange, linear(elevationRange)), here},
    };
}

std::vector<Parameter> irrelevantFeatureRows() {
    const auto features = [](auto field) { return inExperiment(&ExperimentOptions::features, field); };
    const Condition here = inLab(LabId::IrrelevantFeatures);
    return {
        {"features.marker", Tr::tr("Inputs used k"),
         Tr::tr("The model whose weights are shown: it uses the first k inputs, or all if there are fewer."),
         Section::Lab, number(features(&FeatureOptions::marker), {1, maxOfferedInputs}, Slider{[](const Scene& scene) {
                                  return Interval{1, 1.0 * scene.experiments.features.count};
                              }}),
         here},
        {"features.n", Tr::tr("Points N"), Tr::tr("How many examples every model trains on."), Section::Data,
         number(features(&FeatureOptions::n), {1, 2000}, logarithmic({5, 500})), here},
        {"features.count", Tr::tr("Inputs D"), Tr::tr("How many inputs there are. Only the first has a bearing on y."),
         Section::Data, number(features(&FeatureOptions::count), {1, maxOfferedInputs}, logarithmic({2, 300})), here},
        {"features.noise", Tr::tr("Noise σ"), Tr::tr("The standard deviation of the noise in y = x₁ + noise."),
         Section::Data, number(features(&FeatureOptions::noise), {0, 1000}, linear({0, 1})), here},
    };
}

std::vector<Parameter> dimensionRows() {
    const auto dimensions = [](auto field) { return inExperiment(&ExperimentOptions::dimensions, field); };
    const Condition here = inLab(LabId::HighDimensions);
    const auto viewing = [here](DimensionsView view) {
        return both(here, [view](const Scene& scene) { return scene.experiments.dimensions.view == view; });
    };
    return {
        {"dimensions.view", Tr::tr("Look at"),
         Tr::tr("The ball in the cube, the distances that RBFs rely on, or the number of polynomial terms."),
         Section::Data,
         choice(dimensions(&DimensionOptions::view),
                {{"ball", Tr::tr("Ball")}, {"distances", Tr::tr("Distances")}, {"terms", Tr::tr("Terms")}}, 3),
         here},
        {"dimensions.count", Tr::tr("Dimensions D"), Tr::tr("How many inputs each point has."), Section::Data,
         number(dimensions(&DimensionOptions::count), {1, maxDimensions}, logarithmic({1, maxDimensions})), here},
        {"dimensions.throws", Tr::tr("Points thrown"), Tr::tr("How many random points are thrown into the cube."),
         Section::Data, number(dimensions(&DimensionOptions::throws), {1, maxRows}, logarithmic({10, 100'000})),
         viewing(DimensionsView::Ball)},
        {"dimensions.n", Tr::tr("Points N"), Tr::tr("How many training points there are, each the centre of a bump."),
         Section::Data, number(dimensions(&DimensionOptions::n), {2, 500}, logarithmic({10, 200})),
         viewing(DimensionsView::Distances)},
        {"dimensions.gamma", Tr::tr("γ"), Tr::tr("γ in exp(−γ‖x − μ‖²). A larger γ makes the bumps narrower."),
         Section::Model, number(dimensions(&DimensionOptions::gamma), {minGamma, maxGamma}, logarithmic(cubeGammas)),
         viewing(DimensionsView::Distances)},
    };
}

std::vector<Parameter> coinRows() {
    const auto coins = [](auto field) { return inExperiment(&ExperimentOptions::coins, field); };
    const Condition here = inLab(LabId::Coincidence);
    return {
        {"coins.candidates", Tr::tr("Candidate coins"),
         Tr::tr("How many fair coins are tried as predictors of the target coin."), Section::Lab,
         number(coins(&CoinOptions::candidates), {1, 100'000}, logarithmic({1, 10'000})), here},
        {"coins.flips", Tr::tr("Flips seen"), Tr::tr("On how many flips the best candidate is chosen."), Section::Data,
         number(coins(&CoinOptions::flips), {1, 10'000}, logarithmic({5, 1000})), here},
    };
}

std::vector<Parameter> ratingRows() {
    const auto ratings = [](auto field) { return inExperiment(&ExperimentOptions::ratings, field); };
    const auto words = [](auto field) { return inExperiment(&ExperimentOptions::words, field); };
    const Condition here = inLab(LabId::Ratings);
    const auto countsWords = [](const Scene& scene) { return scene.experiments.ratings.view == RatingsView::Words; };
    const Condition withWords = both(here, countsWords);
    const Condition withStars = both(here, std::not_fn(countsWords));
    return {
        {"ratings.view", Tr::tr("Look at"),
         Tr::tr("What goes wrong with a ranking by mean stars, how pseudocounts cure it, or the same cure for words."),
         Section::Data,
         choice(ratings(&RatingOptions::view),
                {{"ranking", Tr::tr("Ranking")}, {"pseudocounts", Tr::tr("Cure")}, {"words", Tr::tr("Words")}}, 3),
         here},
        {"ratings.restaurants", Tr::tr("Restaurants"), Tr::tr("How many restaurants are rated."), Section::Data,
         number(ratings(&RatingOptions::restaurants), {10, 10'000}, logarithmic({10, 1000})), withStars},
        {"ratings.pseudocount", Tr::tr("Pseudocount c"), Tr::tr("How many pretend ratings each restaurant is given."),
         Section::Model, number(ratings(&RatingOptions::pseudocount), {0, 1e6}, linear({0, 30})), withStars},
        {"ratings.prior", Tr::tr("Prior m"), Tr::tr("The stars of each pretend rating."), Section::Model,
         number(ratings(&RatingOptions::prior), {1, 5}, linear({1, 5})), withStars},
        {"words.seen", Tr::tr("Words seen"), Tr::tr("The length of the text in which the words are counted."),
         Section::Data, number(words(&WordOptions::seen), {1, 100'000}, logarithmic({5, 2000})), withWords},
        {"words.pseudocount", Tr::tr("Pseudocount c"), Tr::tr("How many pretend sightings each word is given."),
         Section::Model, number(words(&WordOptions::pseudocount), {0, 1e6}, linear({0, 5})), withWords},
    };
}

} // namespace

std::vector<Parameter> experimentRows() {
    std::vector<Parameter> all;
    for (const auto group : {ratingRows, surfaceRows, irrelevantFeatureRows, dimensionRows, coinRows})
        std::ranges::move(group(), std::back_inserter(all));
    return all;
}

} // namespace fitlab::rows
