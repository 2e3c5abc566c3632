#pragma once

// The layers that fill areas: shadings, and sketches drawn back to front.

#include "widgets/plot/marker.h"
#include "widgets/plot/plot_frame.h"

namespace fitlab {

void drawShading(QPainter& painter, const Shading& shading, const PlotFrame& frame, const Theme& theme);
/// The colours from the lowest value to the highest, for a legend.
void drawColourBar(QPainter& painter, const Shading& shading, const QRectF& area, const Theme& theme);
void drawSketch(QPainter& painter, const Sketch& sketch, const PlotFrame& frame, const Theme& theme);

} // namespace fitlab
