#pragma once

#include "core/labs/working/working_lab.h"

namespace fitlab {

// What the residuals and the leverage of a fit show.

/// A cubic through the residuals against the fitted values, and whether chance could explain it.
struct ResidualTrend {
    ResidualTrend(const FitResult& fit, const Dataset& data, Monitor& monitor);

    Figure figure(const PlotInfo& info, const FitResult& fit, const Dataset& data) const;
    Verdict verdict() const;

    Sample residuals;
    bool areZero;
    Line trend;
    /// By the F test. Undefined with too few rows or fitted values.
    double pValue = undefined;
};

/// One training point moved up, and the fit that follows.
struct Outlier {
    Outlier(const FitResult& fit, Dataset data, Index movedRow, double size, Monitor& monitor);

    Index row;
    Dataset moved;
    FitResult refit;
    /// How far the fit moves at that point.
    double effect;
};

Figure outlierFigure(const PlotInfo& info, const Scene& scene, const Outlier& outlier, const WorkingResult& result,
                     Monitor& monitor);
Figure leverageFigure(const PlotInfo& info, const WorkingResult& result);

} // namespace fitlab
