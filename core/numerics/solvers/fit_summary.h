#pragma once

#include "core/support/interval.h"

namespace fitlab {

/// What a solver knows about its own answer.
struct FitSummary {
    /// Independent features at the training inputs, the intercept included.
    int rank = 0;
    /// The rank if only the numbers of features and of distinct inputs limited it.
    int fullRank = 0;
    bool converged = true;
    /// False when the best subset came from a greedy search.
    bool exhaustive = true;
    /// An estimate of the weights' relative rounding error.
    double error = 0;
    /// The trace of the hat matrix for ridge; otherwise the independent features in use. Includes the intercept.
    double degreesOfFreedom = undefined;
};

} // namespace fitlab
