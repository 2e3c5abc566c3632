#pragma once

#include "widgets/plot/plot_layout.h"

namespace fitlab {

/// A figure's pixels on screen. The axes have an image of their own, because they hold still during a drag.
class PlotCanvas {
public:
    const PlotLayout& layout() const { return m_layout; }
    /// The picture is drawn again when it is next asked for.
    void setLayout(PlotLayout layout);

    /// `figure` must be the one that was laid out.
    const QImage& picture(const Figure& figure, const QColor& background, double pixelRatio);

private:
    void drawBackdrop(const QSize& pixels, const QColor& background, double pixelRatio);

    PlotLayout m_layout;
    AxesPainter m_axesPainter;
    QImage m_backdrop;
    QColor m_background;
    std::optional<AxesLayout> m_axesInBackdrop;
    QImage m_picture;
    bool m_outdated = true;
};

} // namespace fitlab
