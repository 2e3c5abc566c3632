#pragma once

#include "widgets/controls/scene_editor.h"
#include "widgets/plot/hit_test.h"
#include "widgets/plot/plot_walk.h"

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
    void focusInEvent(QFocusEvent* event) override;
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

    struct Keys {
        /// The arrows walk along the series, move one of the figure's handles, or move a free pointer that adds points.
        /// In the place of the pointer they turn a surface.
        enum class Mode { Reading, Holding, Pointing };

        Mode mode = Mode::Reading;
        qsizetype handle = 0;
        /// As shares of the plot's area.
        QPointF pointer{0.5, 0.5};
        /// Where the arrows have taken the handle, while one is down.
        std::optional<QPointF> draggedTo{};
        /// The last key moved the handle, whose new place is still to be told.
        bool hasMoved = false;
    };

    void redraw();
    void setHighlight(const Highlight& highlight);
    void hover(std::optional<QPointF> pointer);
    void startDrag(const Hit& hit, const QPointF& pointer, Drag::Kind kind = Drag::Kind::Move);
    void dragTo(const QPointF& pointer);
    void finishDrag();
    bool isNearAxis(const QPointF& pointer) const;
    void click(const QPointF& pointer);
    void zoomToAxisRanges();
    void submit(const Gesture& gesture, const QString& name, std::size_t index, const QPointF& values);
    void zoomAround(const QPointF& fixed, double across, double up);
    void paintHit(QPainter& painter, const Hit& hit) const;

    void resetKeys();
    std::optional<Hit> heldByKeys() const;
    std::optional<Hit> readByKeys() const;
    QPointF keyPointer() const;
    QString placeInWords(const QPointF& pixel) const;
    /// What is held, or where the free pointer is.
    QString keysInWords() const;
    void say(const QString& words);
    void holdNext(int step);
    void goBackToReading();
    void pressEnter();
    void movePointer(const QPointF& direction, PlotWalk::Stride stride);
    void moveByKeys(const QPointF& direction, PlotWalk::Stride stride);
    void removeByKeys();
    bool takesEscape() const;
    void paintFocus(QPainter& painter) const;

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
    PlotWalk m_walk;
    QTimer m_saying;
    QString m_lastWords;
    bool m_stale = false;
};

} // namespace fitlab
