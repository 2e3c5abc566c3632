#pragma once

// Restaurants of hidden quality, with very uneven numbers of ratings from 1 to 5 stars.

#include <array>
#include <cstdint>
#include <vector>

namespace fitlab {

inline constexpr int laterRatingCount = 30;

/// `count` pretend ratings of `prior` stars each.
struct RatingPrior {
    double count = 0;
    double prior = 0;
};

struct Restaurant {
    /// The expected stars of one rating.
    double truth = 0;
    /// At least 1.
    int count = 0;
    double mean = 0;
    /// How many ratings gave 1 … 5 stars.
    std::array<int, 5> tally{};
    /// The mean of further ratings, which no estimate sees.
    double laterMean = 0;

    double estimate(const RatingPrior& pretend) const {
        return (count * mean + pretend.count * pretend.prior) / (count + pretend.count);
    }
};

using RestaurantList = std::vector<Restaurant>;

RestaurantList drawRestaurants(std::int64_t seed, int count);

/// The ten highest estimates, best first. Of equals, the one with more ratings leads.
RestaurantList topTen(RestaurantList all, const RatingPrior& pretend);

/// The mean of (estimate − truth)² over the restaurants.
double errorAgainstTruth(const RestaurantList& all, const RatingPrior& pretend);

/// The mean squared error of predicting each rating from the restaurant's other ones. Only ratings that have others
/// count, so it is undefined when there are none.
double heldOutRatingError(const RestaurantList& all, const RatingPrior& pretend);

/// Both errors along a range of pseudocounts, from 0 to 100.
struct PseudocountCurve {
    std::vector<double> pseudocounts;
    std::vector<double> trueError;
    std::vector<double> heldOutError;
    /// The step with the lowest held-out error.
    std::size_t chosen = 0;
};

PseudocountCurve pseudocountCurve(const RestaurantList& all, double prior);

} // namespace fitlab
