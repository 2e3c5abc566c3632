#pragma once

// How a series looks, and quick ways to draw its lines.

#include "core/figure/clipping.h"
#include "widgets/theme.h"

#include <QPainter>

namespace fitlab {

/// On pixels, a plot is shifted by this, so that a whole coordinate is the middle of a pixel.
inline constexpr QPointF pixelCentre(0.5, 0.5);

bool paintsPixels(const QPainter& painter);

inline double byEmphasis(Emphasis emphasis, const std::array<double, 4>& faintToBold) {
    return faintToBold.at(static_cast<std::size_t>(emphasis));
}

QPen penOf(const Series& series, const Theme& theme);
QColor fillOf(const Series& series, const Theme& theme);

/// Cuts the line to `bounds` and strokes it.
void strokeLine(QPainter& painter, const Polyline& line, const QRectF& bounds, const QPen& pen);

/// Fills with the painter's brush.
void fillPolygon(QPainter& painter, const Polyline& polygon);

/// An arrowhead at the top or bottom edge of `bounds`, pointing out.
void drawExitArrow(QPainter& painter, const QPointF& place, const QRectF& bounds, const QColor& colour,
                   const Theme& theme);

/// A rounded tag with text in it, as near to `centre` as fits within `bounds`.
void drawTag(QPainter& painter, const QString& text, const QPointF& centre, const QRectF& bounds, const QColor& fill,
             const Theme& theme);

} // namespace fitlab
