#include "core/labs/ratings/restaurants.h"

#include "core/numerics/stats/random_stream.h"
#include "core/support/number_text.h"

#include <algorithm>
#include <cmath>

namespace fitlab {
namespace {

constexpr Purpose restaurantsStream{110};
constexpr Purpose earlyRatingsStream{111};
constexpr Purpose laterRatingsStream{112};

/// 1 + Binomial(4, (truth − 1)/4), whose mean is the truth.
int drawStars(RandomStream& random, double truth) {
    int stars = 1;
    for (int chance = 0; chance < 4; ++chance)
        stars += random.uniform() < (truth - 1) / 4 ? 1 : 0;
    return stars;
}

} // namespace

RestaurantList drawRestaurants(std::int64_t seed, int count) {
    RandomStream traits(seed, restaurantsStream);
    RandomStream early(seed, earlyRatingsStream);
    RandomStream later(seed, laterRatingsStream);
    RestaurantList all(count);
    for (Restaurant& place : all) {
        place.truth = std::clamp(3.2 + 0.45 * traits.normal(), 1.2, 4.8);
        place.count = static_cast<int>(std::pow(300, std::pow(traits.uniform(), 1.6)));
        for (int rating = 0; rating < place.count; ++rating) {
            const int stars = drawStars(early, place.truth);
            ++place.tally.at(stars - 1);
            place.mean += stars;
        }
        place.mean /= place.count;
        for (int rating = 0; rating < laterRatingCount; ++rating)
            place.laterMean += drawStars(later, place.truth);
        place.laterMean /= laterRatingCount;
    }
    return all;
}

RestaurantList topTen(RestaurantList all, const RatingPrior& pretend) {
    std::ranges::stable_sort(all, std::greater(), [&pretend](const Restaurant& place) {
        return std::pair(place.estimate(pretend), place.count);
    });
    all.resize(std::min<std::size_t>(10, all.size()));
    return all;
}

double errorAgainstTruth(const RestaurantList& all, const RatingPrior& pretend) {
    double sum = 0;
    for (const Restaurant& place : all)
        sum += std::pow(place.estimate(pretend) - place.truth, 2);
    return sum / static_cast<double>(all.size());
}

double heldOutRatingError(const RestaurantList& all, const RatingPrior& pretend) {
    double sum = 0;
    double ratings = 0;
    for (const Restaurant& place : all) {
        if (place.count < 2)
            continue;
        ratings += place.count;
        const double total = place.count * place.mean + pretend.count * pretend.prior;
        for (int stars = 1; stars <= 5; ++stars)
            sum += place.tally.at(stars - 1) * std::pow(stars - (total - stars) / (place.count - 1 + pretend.count), 2);
    }
    return sum / ratings;
}

PseudocountCurve pseudocountCurve(const RestaurantList& all, double prior) {
    constexpr int steps = 50;
    PseudocountCurve curve;
    for (int step = 0; step <= steps; ++step) {
        const double count = roundedToDigits(std::sinh(std::asinh(100.0) * step / steps), 2);
        curve.pseudocounts.push_back(count);
        curve.trueError.push_back(errorAgainstTruth(all, {count, prior}));
        curve.heldOutError.push_back(heldOutRatingError(all, {count, prior}));
    }
    curve.chosen = std::ranges::min_element(curve.heldOutError) - curve.heldOutError.begin();
    return curve;
}

} // namespace fitlab
