#pragma once

#include "core/diagnosis/trials.h"

namespace fitlab {

/// Tries the models that Fitlab compares any model with, as far as the rows can support them: polynomials, which hold
/// the products of inputs, and RBF features on a grid. Returns them in order of their number of weights.
std::vector<Trial> tryCandidates(Trials& trials, Monitor& monitor);

/// The candidate, with those settings of `own` that make no difference to its fit.
Model candidateFrom(const Model& own, const Model& candidate);

/// The candidates of the trials, each with those settings.
std::vector<Trial> candidatesFor(const Model& own, Trials& trials, Monitor& monitor);

/// The intercept counts. Infinite for a model that does not suit the data.
double weightCountOf(const Model& model, const Dataset& data);

/// About how many multiplications it takes to fit every model of the sweep to the training rows.
double fittingWorkOf(const Sweep& sweep, const Dataset& data);

} // namespace fitlab
