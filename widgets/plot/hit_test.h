#pragma once

#include "widgets/plot/figure_plot.h"

namespace fitlab {

/// What lies under the pointer.
struct Hit {
    /// A point moves freely, a bar up and down, and a marker sideways.
    enum class Motion { Free, Vertical, Horizontal };

    /// Where the thing itself is.
    QPointF pixel;
    Gesture move{};
    Motion motion = Motion::Free;
    Role role = Role::Neutral;
    /// Its values in words; empty for a marker, whose tag shows them.
    QString reading{};
    std::size_t index = 0;
    /// The weight that it belongs to, and its own values if it is a point.
    Highlight highlight{};
    Gesture remove{};
};

/// What can be grabbed comes before what can only be read, and the nearest of those first. `plot` shows `figure`.
std::optional<Hit> hitTest(const Figure& figure, const FigurePlot& plot, const QPointF& pointer, double reach);

/// What can be moved, as layers and places in them, for the keyboard to choose from: markers, then bars and points.
std::vector<std::pair<const Layer*, std::size_t>> handlesOf(const Figure& figure);
Hit hitOnHandle(const Layer& layer, std::size_t index, const PlotFrame& frame);

} // namespace fitlab
