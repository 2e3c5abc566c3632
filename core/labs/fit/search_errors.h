#pragma once

#include "core/labs/shared_steps.h"

namespace fitlab {

/// For a model whose cuts are found by a search: the training error that comes from the search, beside the error that
/// no cuts could remove.
struct SearchErrors {
    /// Throws InputError past the limit on the best search.
    SearchErrors(const Model& model, const Dataset& data, Monitor& monitor);

    double ofSearch(const Dataset& data) const;
    Figure figure(const PlotInfo& info, const Dataset& data) const;
    QString sentence(const Dataset& data) const;

    FitResult greedy;
    FitResult best;
    /// The training error of the best cuts on the true function without noise. Undefined where that is not known.
    double ofSteps = undefined;
};

} // namespace fitlab
