#pragma once

#include "widgets/plot/strokes.h"

namespace fitlab {

/// How a point is drawn.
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

    bool operator==(const Marker&) const = default;
};

} // namespace fitlab
