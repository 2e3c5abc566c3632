#pragma once

#include "widgets/plot/plot_frame.h"
#include "widgets/plot/plot_text.h"

#include <QPaintDevice>

#include <memory>

class QCustomPlot;

namespace fitlab {

/// Draws one Figure with QCustomPlot, on screen or for export. No other class uses QCustomPlot.
/// QCustomPlot supplies the axes, grid and paint buffers. Its axes are always linear, in the figure's positions, and
/// the layers are painted by LayerPainter, which cuts them to the plot first.
class PlotCanvas {
public:
    /// Without a parent the canvas is for export, and never shown.
    explicit PlotCanvas(QWidget* parent);
    ~PlotCanvas();
    Q_DISABLE_COPY_MOVE(PlotCanvas)

    /// Lays the figure out and, on screen, draws it.
    void show(Figure figure, const QSize& size, const Theme& theme, double buttonRoom = 0);

    /// Painted over the figure, and repainted alone by refreshOverlay().
    void setOverlay(std::function<void(QPainter&)> paint) { m_paintOverlay = std::move(paint); }
    void refreshOverlay();

    const PlotFrame& frame() const { return m_frame; }
    const PlotText& text() const { return m_text; }

    /// Draws a figure into a rectangle of a device that `paintDevice` is painting on.
    using FigurePainter = std::function<void(const Figure&, const QRect&, const Theme&)>;
    static void paintDevice(QPaintDevice& device, bool vector,
                            const std::function<void(QPainter&, const FigurePainter&)>& paint);

private:
    void layOutAxes(const QSize& size);
    void paintFigure(QPainter& painter) const;

    std::unique_ptr<QCustomPlot> m_plot;
    bool m_onScreen;
    Figure m_figure;
    Theme m_theme;
    PlotFrame m_frame;
    PlotText m_text;
    std::function<void(QPainter&)> m_paintOverlay;
};

} // namespace fitlab
