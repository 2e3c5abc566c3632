#pragma once

#include "widgets/plot/axes_painter.h"
#include "widgets/plot/plot_frame.h"
#include "widgets/plot/plot_text.h"

namespace fitlab {

/// Where the parts of one figure go at one size. The screen and the exports share it.
class PlotLayout {
public:
    PlotLayout() = default;
    /// `x` and `y` stand in for the figure's axes, which may be zoomed. `buttonRoom` is kept free beside the title.
    PlotLayout(const Figure& figure, Axis x, Axis y, const QSize& size, const Theme& theme, double buttonRoom = 0);

    const QSize& size() const { return m_size; }
    const Theme& theme() const { return m_theme; }
    const PlotFrame& frame() const { return m_frame; }
    const PlotText& text() const { return m_text; }
    /// Nothing for a figure that shows none.
    const std::optional<AxesLayout>& axes() const { return m_axes; }

    /// Paints all but the axes, which go beneath. `live` trades the width of faint lines for speed.
    void paint(QPainter& painter, const Figure& figure, bool live) const;

private:
    QSize m_size;
    Theme m_theme;
    PlotText m_text;
    PlotFrame m_frame;
    std::optional<AxesLayout> m_axes;
};

} // namespace fitlab
