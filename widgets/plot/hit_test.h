#pragma once

#include "widgets/plot/plot_frame.h"

namespace fitlab {

/// What lies under the pointer.
struct Hit {
    qsizetype index = 0;
    /// Where the thing itself is.
    QPointF pixel;
    /// Its values in words; empty for a marker, which wears them.
    QString reading;
    Role role = Role::Neutral;
    /// The weight that it belongs to, or −1.
    int link = -1;
    Gesture move;
    Gesture remove;
    Qt::CursorShape cursor = Qt::CrossCursor;
    /// Its own values, if it is a point.
    std::optional<QPointF> point{};
};

/// What can be grabbed comes before what can only be read, and the nearest of those first.
std::optional<Hit> hitTest(const Figure& figure, const PlotFrame& frame, const QPointF& pointer, double reach);

/// What can be moved, for the keyboard to choose from: markers first, then bars and points.
qsizetype handleCount(const Figure& figure);
std::optional<Hit> handleAt(const Figure& figure, const PlotFrame& frame, qsizetype number);

} // namespace fitlab
