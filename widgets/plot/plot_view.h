#pragma once

#include "widgets/controls/scene_editor.h"
#include "widgets/plot/hit_test.h"

namespace fitlab {

/// A figure on screen that can be hovered, zoomed, and dragged to edit the scene, by mouse or by keyboard.
class PlotView : public FigurePlot {
    Q_OBJECT

public:
    PlotView(SceneEditor& editor, QWidget* parent);

    /// While `holdAxes`, the axes follow their Hold in the place of the figure's own ranges.
    void setFigure(const Figure& figure, bool holdAxes);
    void setTheme(const Theme& theme);
    void setHighlightedLink(int link) { setHighlight({link, m_highlight.point}); }
    void setHighlightedPoint(const std::optional<QPointF>& place) { setHighlight({m_highlight.link, place}); }
    /// Dims a picture that no longer shows the present scene.
    void setStale(bool stale);
    void resetZoom();

    /// The figure with its axes as they are shown.
    Figure shownFigure() const;
    const std::optional<Hit>& hovered() const { return m_hover; }
    /// What the plot now shows, and what the keyboard holds, in words.
    QString description() const;

signals:
    void linkHovered(int link);
    void pointHovered(const std::optional<QPointF>& place);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent*) override { redraw(); }
    void showEvent(QShowEvent*) override { redraw(); }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent*) override { hover(std::nullopt); }
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Dragging maps the pointer through the axes as they were when it began, so that a change of range cannot feed
    /// back into the value.
    struct Drag {
        enum class Kind { Move, Turn, Paint };

        Kind kind;
        Hit hit;
        PlotFrame frame;
        QPointF offset;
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

    void redraw();
    void setHighlight(const Highlight& highlight);
    void hover(std::optional<QPointF> pointer);
    void startDrag(const Hit& hit, const QPointF& pointer, Drag::Kind kind = Drag::Kind::Move);
    void dragTo(const QPointF& pointer);
    void finishDrag();
    void click(const QPointF& pointer);
    void zoomToAxisRanges();
    void submit(const Gesture& gesture, const QString& name, std::size_t index, const QPointF& values);
    void zoomAround(const QPointF& fixed, double across, double up);
    void paintHit(QPainter& painter, const Hit& hit) const;

    std::optional<Hit> heldByKeys() const;
    QPointF keyPointer() const;
    void moveByKeys(const QPointF& direction);
    void holdNext(int step);
    void paintFocus(QPainter& painter) const;
    void announce();

    SceneEditor& m_editor;
    Figure m_figure;
    Theme m_theme = Theme::light();
    /// The ranges of x and y.
    std::optional<std::pair<Interval, Interval>> m_zoom;
    std::optional<Hit> m_hover;
    std::optional<Drag> m_drag;
    /// Where the button went down on empty space, or where it has panned to since.
    std::optional<QPointF> m_press;
    bool m_panned = false;
    QTimer m_singleClick;
    QPointF m_clickedAt;
    Highlight m_highlight;
    Keys m_keys;
    bool m_stale = false;
};

} // namespace fitlab
