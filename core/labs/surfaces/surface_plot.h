#pragma once

#include "core/labs/lab.h"
#include "core/labs/surfaces/surfaces_lab.h"
#include "core/resampling/fit.h"

namespace fitlab {

/// The part of space that a surface is drawn in. It frames the data alone, so that it holds still as the model changes.
struct SurfaceBox {
    Interval x1;
    Interval x2;
    Interval y;

    static SurfaceBox around(const Dataset& data);
};

/// A fit's predictions on a square grid whose outer nodes lie on the sides of the box.
Field2d surfaceHeights(const FitResult& fit, const Dataset& data, Monitor& monitor);

/// A shaded surface with the training points and their residuals, in parallel projection, which a drag turns.
Figure surfaceFigure(const PlotInfo& info, const SurfaceOptions& view, const Dataset& data, const FitResult& fit,
                     const Field2d& heights, Role role);

} // namespace fitlab
