#pragma once

// Plots of how rows are split into folds, and of each fold's own fit.

#include "core/labs/lab.h"
#include "core/resampling/cross_validation.h"

namespace fitlab {

/// A line of cells for each fold, with the rows in the order of their first input or group by group. Clicking a line
/// shows that fold.
Figure foldStrip(const PlotInfo& info, const Scene& scene, const Dataset& data, const Folds& folds);

struct FoldFigures {
    /// The fold on show, or the fits of all of them together.
    Figure large;
    /// A few folds around the one on show.
    std::vector<Figure> small;
};

FoldFigures foldFigures(const PlotInfo& large, const PlotInfo& small, const Scene& scene, const Dataset& data,
                        const Folds& folds, Monitor& monitor);

} // namespace fitlab
