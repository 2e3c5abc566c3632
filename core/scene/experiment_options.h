#pragma once

#include <optional>

namespace fitlab {

enum class Landscape { Plane, Bowl, Saddle, Hills };
enum class DimensionsView { Ball, Distances, Terms };
enum class RatingsView { Ranking, Pseudocounts, Words };

struct SurfaceOptions {
    Landscape truth = Landscape::Bowl;
    /// Where the viewer stands, in degrees: around the upright axis, and above the floor.
    double azimuth = 30;
    double elevation = 24;
    bool besidePlane = false;
    bool residuals = true;

    bool operator==(const SurfaceOptions&) const = default;
};

/// y = x₁ + noise, with `count` inputs on offer.
struct FeatureOptions {
    int n = 100;
    int count = 100;
    double noise = 0.2;
    /// The number of inputs of the model that is shown.
    int marker = 80;

    bool operator==(const FeatureOptions&) const = default;
};

struct DimensionOptions {
    DimensionsView view = DimensionsView::Ball;
    int count = 10;
    /// Points thrown at the ball in each dimension.
    int throws = 10'000;
    /// Training points of the RBF models.
    int n = 100;
    double gamma = 1;

    bool operator==(const DimensionOptions&) const = default;
};

struct CoinOptions {
    int flips = 100;
    int candidates = 1000;

    bool operator==(const CoinOptions&) const = default;
};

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

/// The settings of the labs that run experiments of their own.
struct ExperimentOptions {
    SurfaceOptions surface;
    FeatureOptions features;
    DimensionOptions dimensions;
    CoinOptions coins;
    RatingOptions ratings;
    WordOptions words;

    bool operator==(const ExperimentOptions&) const = default;
};

} // namespace fitlab
