#pragma once

// Figures with the words and limits that the user has given them.

#include "core/figure/report.h"
#include "core/scene/plot_style.h"

namespace fitlab {

/// Takes the style's labels, ranges, scales and names. Throws InputError when the figure's axes cannot be like that.
void restyle(Figure& figure, const PlotStyle& style);

/// Each plot with its own style and title, and a button that takes those away. Axes that a style no longer suits stay
/// as they are, with a note. A main plot that dominates the page does without its usual title.
Report restyled(Report report, const PlotStyles& styles);

/// The inverse: the figures as they were before, but still zoomed as in `shown`.
Report unstyled(Report shown, const std::vector<Figure>& before, const PlotStyles& styles);

/// Gives one range and scale to the axes that have the same label, in figures with the same id.
void shareAxes(const std::vector<Figure*>& figures);

} // namespace fitlab
