#include "core/labs/coincidence/coins.h"
#include "core/labs/high_dimensions/cube.h"
#include "core/labs/irrelevant_features/nested_models.h"
#include "core/labs/ratings/restaurants.h"
#include "core/labs/analyses.h"
#include "core/formats/json_lists.h"
#include "core/numerics/feature_map.h"
#include "core/scene/experiment_bounds.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

/// What a function gives for 1 … count.
template <class Function>
QJsonArray jsonUpTo(int count, Function valueAt) {
    QJsonArray list;
    for (int index = 1; index <= count; ++index)
        list.append(valueAt(index));
    return list;
}

std::function<Printout()> runIrrelevantFeatures(const Scene& scene) {
    Monitor monitor;
    const FeatureOptions& options = scene.experiments.features;
    const Sample sample = drawIrrelevantFeatures(options, scene.seed);
    const NestedModels models = fitNestedModels(sample, options.noise, Shrinkage::of(scene.model), monitor);
    return [sample, models, warnings = nestedModelWarnings(scene.model, models)] {
        return Printout{{{"x", jsonRows(sample.x)},
                         {"y", jsonList(sample.y)},
                         {"weights", jsonRows(models.weights.transpose())},
                         {"train_mse", jsonList(models.trainError)},
                         {"test_mse", jsonList(models.testError)}},
                        warnings};
    };
}

std::function<Printout()> runHighDimensions(const Scene& scene) {
    Monitor monitor;
    const int throws = scene.experiments.dimensions.throws;
    return [throws, hits = ballHits(scene.seed, throws, monitor), degree = scene.model.degree] {
        const auto terms = [degree](int dimensions) { return polynomialTermCount(dimensions, degree); };
        const auto sampled = [&](int dimensions) { return 1.0 * hits[dimensions - 1] / throws; };
        return Printout{{{"dimensions", jsonUpTo(maxDimensions, std::identity())},
                         {"ball_fraction", jsonUpTo(maxDimensions, ballFraction)},
                         {"sampled_fraction", jsonUpTo(maxDimensions, sampled)},
                         {"polynomial_terms", jsonUpTo(maxDimensions, terms)}},
                        {}};
    };
}

std::function<Printout()> runRatings(const Scene& scene) {
    const RatingOptions options = scene.experiments.ratings;
    const RestaurantList all = drawRestaurants(scene.seed, options.restaurants);
    return [options, all, curve = pseudocountCurve(all, options.prior)] {
        const auto each = [&all](auto field) {
            return jsonUpTo(static_cast<int>(all.size()),
                            [&](int place) { return std::invoke(field, all[place - 1]); });
        };
        const auto estimate = [&options](const Restaurant& place) {
            return place.estimate({options.pseudocount, options.prior});
        };
        Printout printout{{{"truth", each(&Restaurant::truth)},
                           {"count", each(&Restaurant::count)},
                           {"mean", each(&Restaurant::mean)},
                           {"estimate", each(estimate)},
                           {"later_mean", each(&Restaurant::laterMean)},
                           {"pseudocounts", jsonList(curve.pseudocounts)},
                           {"true_mse", jsonList(curve.trueError)},
                           {"held_out_mse", jsonList(curve.heldOutError)},
                           {"best_pseudocount", curve.pseudocounts[curve.chosen]}},
                          {}};
        warnOfNulls(printout, {{"held_out_mse", Tr::tr("no restaurant has a second rating to hold out")}});
        return printout;
    };
}

std::function<Printout()> runCoins(const Scene& scene) {
    Monitor monitor;
    const CoinOptions options = scene.experiments.coins;
    const std::vector<int> matches = coinMatches(scene.seed, options.flips, options.candidates, monitor);
    return [options, matches, best = bestCoin(scene.seed, options.flips, matches, options.candidates)] {
        const auto agreement = [&](int coin) { return 1.0 * matches[coin - 1] / options.flips; };
        return Printout{{{"agreement", jsonUpTo(options.candidates, agreement)},
                         {"best_train_accuracy", best.trainAccuracy},
                         {"best_test_accuracy", best.testAccuracy}},
                        {}};
    };
}

} // namespace

std::vector<Analysis> experimentAnalyses() {
    return {
        {"irrelevant-features", Tr::tr("Errors and weights as useless inputs are added"), runIrrelevantFeatures},
        {"high-dimensions", Tr::tr("The ball in the cube, and the number of polynomial terms"), runHighDimensions},
        {"ratings", Tr::tr("Restaurants’ mean stars and pseudocount estimates"), runRatings},
        {"coins", Tr::tr("How well fair coins seem to predict another"), runCoins},
    };
}

} // namespace fitlab
