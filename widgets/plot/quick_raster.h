#pragma once

#include "core/figure/clipping.h"

#include <QPainter>

namespace fitlab {

/// Strokes lines straight into the pixels under a painter, by each pixel's distance from them. Qt first turns a wide
/// line into an outline and then fills that, which takes most of a frame. The lines must be clipped already.
/// Returns false, having drawn nothing, for a line thinner than a pixel that is no solid hairline, or when the
/// painter has no 32-bit image to itself.
bool strokeQuickly(QPainter& painter, const QList<Polyline>& lines, const QPen& pen);

/// Fills the pixels whose centres are inside, with an opaque colour. Returns false like strokeQuickly.
bool fillQuickly(QPainter& painter, const Polyline& polygon, const QColor& colour);

} // namespace fitlab
