#pragma once

// How a series looks, and quick ways to draw its lines and markers.

#include "core/figure/clipping.h"
#include "widgets/theme.h"

#include <QPainter>

namespace fitlab {

bool paintsPixels(const QPainter& painter);

QPen penOf(const Series& series, const Theme& theme);
QColor fillOf(const Series& series, const Theme& theme);

/// Cuts the line to `bounds` and strokes it.
void strokeLine(QPainter& painter, const Polyline& line, const QRectF& bounds, const QPen& pen);

/// Fills with the painter's brush.
void fillPolygon(QPainter& painter, const Polyline& polygon);

struct Marker {
    enum class Shape { Disc, Triangle, Square, Diamond, Wedge, Star };

    Shape shape = Shape::Disc;
    double radius = 4;
    QBrush fill;
    QPen outline;

    static Marker of(const Series& series, const Theme& theme, bool hollow = false);
    /// The smaller marker that sits on a line.
    static Marker onLine(const Series& series, const Theme& theme);

    void draw(QPainter& painter, const Polyline& places) const;
};

/// An arrowhead at the top or bottom edge of `bounds`, pointing out.
void drawExitArrow(QPainter& painter, const QPointF& place, const QRectF& bounds, const QColor& colour,
                   const Theme& theme);

/// A rounded tag with text in it, as near to `centre` as fits within `bounds`.
void drawTag(QPainter& painter, const QString& text, const QPointF& centre, const QRectF& bounds, const QColor& fill,
             const Theme& theme);

} // namespace fitlab
