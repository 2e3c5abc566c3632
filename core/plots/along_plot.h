#pragma once

#include "core/plots/data_plot.h"

namespace fitlab {

struct DrawnFit {
    Series series;
    DataPlot::Prediction predict;
};

/// A plot of the target against one of several inputs, or against a column of labels.
struct AlongPlot {
    /// A place in inputColumnsOf.
    qsizetype column = 0;
    /// The last is the scene's own. The points are adjusted by it.
    std::vector<DrawnFit> fits;
    bool showsTest = true;
    std::optional<Gaps::Form> residuals{};
};

/// Along columnThatShowsAll there is a curve for each label. Otherwise the other inputs are held at typical values, and
/// each point is moved by what the fit says that this changes, so that it keeps its residual.
Figure alongFigure(const PlotInfo& info, const Dataset& data, const AlongPlot& plot);

} // namespace fitlab
