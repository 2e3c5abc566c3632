#pragma once

#include "widgets/plot/hit_test.h"
#include "widgets/plot/plot_canvas.h"
#include "widgets/scene_editor.h"

#include <QTimer>
#include <QWidget>

namespace fitlab {

/// A figure on screen that can be touched: hovered, zoomed, and dragged to edit the scene, by mouse or by keyboard.
class PlotView : public QWidget {
    Q_OBJECT

public:
    PlotView(SceneEditor& editor, QWidget* parent);

    /// While `holdAxes`, the axes follow their Hold in the place of the figure's own ranges.
    void setFigure(const Figure& figure, bool holdAxes);
    /// Lets the picture be drawn on another thread until it is painted.
    void startDrawing();
    void setLook(const Theme& theme, double buttonRoom);
    void setLitLink(int link);
    /// Rings the point with these values, if the figure has one. An undefined y matches any.
    void setLitPoint(const std::optional<QPointF>& place);
    /// Dims a picture that no longer shows the present scene.
    void setStale(bool stale);
    void resetZoom();

    /// The figure with its axes as they are shown.
    Figure shownFigure() const;
    const PlotFrame& frame() const { return m_canvas.layout().frame(); }
    const std::optional<Hit>& hovered() const { return m_hover; }
    /// What the plot now shows, and what the keyboard holds, in words.
    QString description() const;

signals:
    void linkHovered(int link);
    void pointHovered(QPointF place);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Dragging maps the pointer through the axes as they were when it began, so the value never chases the plot.
    struct Drag {
        enum class Kind { Move, Turn, Paint };

        Kind kind;
        Hit hit;
        PlotFrame frame;
        QPointF offset;
    };

    struct Zoom {
        Interval x;
        Interval y;
    };

    /// The keyboard holds one of the figure's handles, or else a free pointer that reads values and adds points.
    struct Keys {
        static constexpr qsizetype freePointer = -1;

        qsizetype handle = 0;
        /// As shares of the plot's area.
        QPointF pointer{0.5, 0.5};
        /// Where the arrows have taken the handle, while one is down.
        std::optional<QPointF> draggedTo{};
    };

    Axis zoomed(Axis axis, Interval Zoom::* range) const;
    void layOut();
    void redraw();
    void paintOverlay(QPainter& painter) const;
    void hover(std::optional<QPointF> pointer);
    void startDrag(const Hit& hit, const QPointF& pointer, Drag::Kind kind = Drag::Kind::Move);
    void dragTo(const QPointF& pointer);
    void finishDrag();
    void click(const QPointF& pointer);
    void zoomTo(const QRectF& pixels, const PlotFrame& from);
    void submit(const Gesture& gesture, const QString& name, qsizetype index, const QPointF& values);
    void zoomAround(const QPointF& fixed, double across, double up);
    const Rule* markerToDrag() const;
    void paintHit(QPainter& painter, const Hit& hit) const;
    void paintLitPoint(QPainter& painter) const;

    std::optional<Hit> heldByKeys() const;
    QPointF keyPointer() const;
    void moveByKeys(const QPointF& direction);
    void holdNext(int step);
    void paintFocus(QPainter& painter) const;
    void announce();

    SceneEditor& m_editor;
    PlotCanvas m_canvas;
    Figure m_figure;
    Theme m_theme = Theme::light();
    double m_buttonRoom = 0;
    std::optional<Zoom> m_zoom;
    std::optional<Hit> m_hover;
    std::optional<Drag> m_drag;
    /// Where the button went down on empty space, and the axes at that moment.
    std::optional<std::pair<QPointF, PlotFrame>> m_press;
    bool m_panned = false;
    QTimer m_singleClick;
    QPointF m_clickedAt;
    int m_litLink = -1;
    std::optional<QPointF> m_litPoint;
    Keys m_keys;
    bool m_stale = false;
};

} // namespace fitlab
