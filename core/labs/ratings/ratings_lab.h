#pragma once

#include "core/labs/ratings/restaurants.h"
#include "core/labs/shared_steps.h"

namespace fitlab {

namespace measures {
inline constexpr Measure topSoFar{"top_so_far"};
inline constexpr Measure topLater{"top_later"};
inline constexpr Measure errorOfMeans{"error_of_means"};
inline constexpr Measure errorOfEstimates{"error_of_estimates"};
} // namespace measures

enum class RatingsView { Ranking, Pseudocounts, Words };

struct RatingOptions {
    RatingsView view = RatingsView::Ranking;
    int restaurants = 200;
    double pseudocount = 3;
    double prior = 3.2;

    bool operator==(const RatingOptions&) const = default;
};

struct WordOptions {
    int seen = 40;
    double pseudocount = 0;

    bool operator==(const WordOptions&) const = default;
};

struct RatingsResult {
    RatingsResult(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;

    RatingPrior pretend;
    std::shared_ptr<const RestaurantList> all;
    std::shared_ptr<const PseudocountCurve> curve;
};

Lab ratingsLab();
Presentation ratingPresentation();

// The view of words.
std::vector<PlotInfo> wordPlots();
Report wordReport(const Scene& scene);

} // namespace fitlab
