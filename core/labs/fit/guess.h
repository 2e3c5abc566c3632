#pragma once

// "Fit it yourself": weights that the student sets by dragging their bars.

#include "core/figure/report.h"
#include "core/resampling/fit.h"

namespace fitlab {

struct GuessOptions {
    bool active = false;
    bool optimumShown = false;
    /// Those not listed are 0.
    std::vector<double> weights;

    bool operator==(const GuessOptions&) const = default;
};

struct Guess {
    Vector weights;
    Vector fitted;
    LossScores train;
};

/// The scene's hand-set weights, in the features of the optimum.
Guess guessOf(const Scene& scene, const FitResult& optimum, const Dataset& data, Monitor& monitor);

/// Turns the bars of the weights plot into handles, with the optimum outlined once it is shown.
void makeWeightsDraggable(Figure& weights, const Scene& scene, const FitResult& optimum);

/// Fills in the verdict, scores, hint and buttons.
void reportGuess(Report& report, const Scene& scene, const Guess& guess, const FitResult& optimum);

} // namespace fitlab
