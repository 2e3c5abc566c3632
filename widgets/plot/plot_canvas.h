#pragma once

#include "widgets/plot/plot_layout.h"

#include <QFuture>

namespace fitlab {

/// A figure's pixels on screen. The axes have an image of their own, because they hold still during a drag.
class PlotCanvas {
public:
    PlotCanvas() = default;
    ~PlotCanvas();
    Q_DISABLE_COPY_MOVE(PlotCanvas)

    const PlotLayout& layout() const { return m_layout; }
    void setLayout(PlotLayout layout);

    // `figure` must be the one that was laid out.

    /// Starts on the picture in the thread pool, unless it is up to date, so that a lab's plots are drawn at once.
    void startDrawing(const Figure& figure, double pixelRatio);
    const QImage& picture(const Figure& figure, double pixelRatio);

private:
    void abandonDrawing();
    void drawBackdrop(const QSize& pixels, double pixelRatio);

    PlotLayout m_layout;
    AxesPainter m_axesPainter;
    QImage m_backdrop;
    QColor m_background;
    std::optional<AxesLayout> m_axesInBackdrop;
    /// While it runs, the layout and the images must not change.
    QFuture<void> m_drawing;
    QImage m_picture;
    bool m_outdated = true;
};

} // namespace fitlab
