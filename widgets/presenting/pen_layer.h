#pragma once

#include "widgets/report/plot_grid.h"

#include <QPointer>

namespace fitlab {

/// The pen and the large pointer have a red that no role has.
inline constexpr QRgb lecturersRed = 0xFF0A47;

/// Lies over the plots and holds a lecturer's marks. They keep to their plot's values when it is enlarged or its axes
/// change, and are no part of the scene.
class PenLayer : public QWidget {
public:
    explicit PenLayer(PlotGrid& grid);

    /// While it draws, the mouse does not reach the plots.
    void setDrawing(bool drawing);
    void erase();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Beside the axes, a place is the nearest values inside them, and the way from there in pixels.
    struct Place {
        QPointF values;
        QPointF beyond;
    };

    struct Stroke {
        QPointer<PlotView> view;
        bool hasAxes;
        std::vector<Place> places{};
    };

    QRect rectOf(const PlotView& view) const;
    void extendStroke(const QPointF& pointer);

    PlotGrid& m_grid;
    std::vector<Stroke> m_strokes;
    bool m_isDown = false;
};

} // namespace fitlab
