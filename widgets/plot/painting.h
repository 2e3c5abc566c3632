#pragma once

// Lines and markers, drawn with QPainter in the ways that its raster engine does quickly. Exports get plain shapes.

#include "widgets/plot/clipping.h"

#include <qcustomplot.h>

namespace fitlab {

/// In pixels: how far a line may be moved to save a point.
inline constexpr double simplifyTolerance = 0.08;

inline bool isOnScreen(const QCPPainter& painter) {
    return !painter.modes().testFlag(QCPPainter::pmVectorized);
}

/// Draws the parts of the line that lie within `bounds`.
void drawClippedLine(QCPPainter& painter, const Polyline& line, const QRectF& bounds, QPen pen);

/// A pen one device pixel wide, whose opacity makes up for the width that it lacks.
QPen hairlineFor(const QPen& pen, double pixelRatio);

void drawMarkers(QCPPainter& painter, const Polyline& places, const QCPScatterStyle& style);

} // namespace fitlab
