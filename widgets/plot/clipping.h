#pragma once

// An overfitted curve can reach 10¹⁵ times the height of its plot. Painters take seconds over such geometry, and SVG
// ignores clip regions, so everything is cut to the plot before it is drawn.

#include <QList>
#include <QRectF>

namespace fitlab {

using Polyline = QList<QPointF>;

/// The parts of a line that lie in the rectangle, by Liang–Barsky clipping. A NaN breaks the line, and an infinity is
/// just very far.
QList<Polyline> clippedLine(const Polyline& line, const QRectF& bounds);

/// The part of a polygon that lies in the rectangle, by Sutherland–Hodgman clipping. Points with a NaN are skipped.
Polyline clippedPolygon(const Polyline& polygon, const QRectF& bounds);

/// The line without the points that lie within `tolerance` of the straight way between their neighbours.
Polyline simplified(const Polyline& line, double tolerance);

/// For each stretch of a line that is above or below the rectangle, a point on that edge at the stretch's middle.
Polyline exitPoints(const Polyline& line, const QRectF& bounds);

} // namespace fitlab
