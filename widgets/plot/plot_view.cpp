#include "widgets/plot/plot_view.h"

#include "core/figure/figure_words.h"
#include "core/support/tr.h"
#include "widgets/access/keyboard_focus.h"
#include "widgets/access/screen_reader.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/plot/plottables.h"

namespace fitlab {
namespace {

/// QCustomPlot's own buffer is transparent, and is blended over a background. One that is cleared to the card's colour
/// is only copied, which saves a pass over the pixels.
class OpaquePaintBuffer : public QCPPaintBufferPixmap {
public:
    OpaquePaintBuffer(const Theme& theme, double ratio) : QCPPaintBufferPixmap({1, 1}, ratio), m_theme(theme) {}

    void clear(const QColor&) override { mBuffer.fill(m_theme.card); }

protected:
    /// With a pixel to spare, so that it covers the widget however a fractional ratio rounds.
    void reallocateBuffer() override {
        setInvalidated();
        mBuffer = QPixmap((mSize + QSize(1, 1)) * mDevicePixelRatio);
        mBuffer.setDevicePixelRatio(mDevicePixelRatio);
    }

private:
    const Theme& m_theme;
};

Qt::CursorShape cursorFor(Hit::Motion motion, Qt::CursorShape whenFree) {
    if (motion == Hit::Motion::Free)
        return whenFree;
    return motion == Hit::Motion::Vertical ? Qt::SizeVerCursor : Qt::SizeHorCursor;
}

} // namespace

PlotView::PlotView(SceneEditor& editor, QWidget* parent) : FigurePlot(parent), m_editor(editor) {
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setBackground(QBrush());
    // A new figure changes all layers, so a second buffer would only add passes over the pixels.
    layer("overlay")->setMode(QCPLayer::lmLogical);
    mPaintBuffers = {QSharedPointer<OpaquePaintBuffer>::create(m_theme, bufferDevicePixelRatio())};
    setAccessibleRole(*this, QAccessible::Chart, [this] { return figureInWords(shownFigure()); });
    omitFocusRing(*this);
    m_saying.setSingleShot(true);
    m_saying.setInterval(80);
    connect(&m_saying, &QTimer::timeout, this, [this] { announce(*this, m_lastWords); });
    m_singleClick.setSingleShot(true);
    connect(&m_singleClick, &QTimer::timeout, this, [this] { click(m_clickedAt); });
}

void PlotView::setFigure(const Figure& figure, bool holdAxes) {
    Figure next = figure;
    if (holdAxes) {
        next.x = heldAxis(m_figure.x, figure.x);
        next.y = heldAxis(m_figure.y, figure.y);
    }
    const bool changed = next != m_figure || (holdsWords() && !holdAxes);
    holdWords(holdAxes);
    if (next.x.label != m_figure.x.label || next.y.label != m_figure.y.label || next.y.scale != m_figure.y.scale)
        m_zoom.reset();
    // An equal picture can still come with newer gestures.
    m_figure = std::move(next);
    if (changed) {
        m_walk.forgetNumbers();
        if (accessibleName() != m_figure.title)
            setAccessibleName(m_figure.title);
        redraw();
        m_hover.reset();
        if (m_keys.hasMoved && hasFocus() && hasScreenReader() && heldByKeys() && keysInWords() != m_lastWords)
            say(keysInWords());
    }
    // Some screen readers would read all of it out after each key. It is noted when the focus leaves.
    if (changed && !holdAxes && !hasFocus())
        noteNewDescription(*this);
}

void PlotView::setTheme(const Theme& theme) {
    if (std::exchange(m_theme, theme) != theme)
        redraw();
}

void PlotView::setHighlight(const Highlight& highlight) {
    const Highlight before = std::exchange(m_highlight, highlight);
    const auto changes = [&](const Layer& layer) { return before.elementOf(layer) != highlight.elementOf(layer); };
    if (std::ranges::any_of(m_figure.layers, changes) || (!m_figure.grids.empty() && before != highlight))
        redraw();
}

void PlotView::setStale(bool stale) {
    if (std::exchange(m_stale, stale) != stale)
        update();
}

void PlotView::resetZoom() {
    if (std::exchange(m_zoom, std::nullopt))
        redraw();
}

Figure PlotView::shownFigure() const {
    Figure figure = m_figure;
    if (m_zoom)
        std::tie(figure.x.range, figure.y.range) = *m_zoom;
    return figure;
}

void PlotView::redraw() {
    if (!isVisible())
        return;
    setViewport(rect());
    setBufferDevicePixelRatio(devicePixelRatioF());
    plot(shownFigure(), m_theme, m_highlight);
    replot();
}

// What follows the pointer and the keys is painted over QCustomPlot's buffer, and so needs no replot.
void PlotView::paintEvent(QPaintEvent* event) {
    // The window has moved to a screen of another pixel ratio.
    if (bufferDevicePixelRatio() != devicePixelRatioF())
        redraw();
    FigurePlot::paintEvent(event);
    QCPPainter painter(this);
    if (m_stale)
        painter.fillRect(rect(), translucent(m_theme.card, 0.6));
    painter.setAntialiasing(true);
    if (hasFocus())
        paintFocus(painter);
    if (m_hover && !m_hover->reading.isEmpty())
        paintHit(painter, *m_hover);
}

void PlotView::paintHit(QPainter& painter, const Hit& hit) const {
    const QColor colour = m_theme.colour(hit.role);
    const double radius = (hit.move ? 11 : 6) * m_theme.scale;
    painter.setPen(QPen(colour, 1.5 * m_theme.scale));
    painter.setBrush(translucent(colour, 0.2));
    if (!m_figure.isAllText())
        painter.drawEllipse(hit.pixel, radius, radius);
    const QPointF above = hit.pixel - QPointF(0, radius + 14 * m_theme.scale);
    if (!hit.reading.isEmpty())
        drawTag(painter, hit.reading, above, rect(), m_theme.text, m_theme);
}

void PlotView::hover(std::optional<QPointF> pointer) {
    const auto hit = pointer ? hitTest(m_figure, *this, *pointer, 10 * m_theme.scale) : std::nullopt;
    if (std::exchange(m_hover, hit) || hit)
        update();
    if (m_hover && m_hover->move)
        setCursor(cursorFor(m_hover->motion, Qt::OpenHandCursor));
    else if (m_figure.turn)
        setCursor(Qt::OpenHandCursor);
    else
        setCursor(pointer && frame().shows(*pointer) && !m_figure.isAllText() ? Qt::CrossCursor : Qt::ArrowCursor);
    emit linkHovered(m_hover ? m_hover->highlight.link : -1);
    emit pointHovered(m_hover ? m_hover->highlight.point : std::nullopt);
}

void PlotView::submit(const Gesture& gesture, const QString& name, std::size_t index, const QPointF& values) {
    const Grab grab{static_cast<qsizetype>(index), values.x(), values.y()};
    m_editor.submit(name, [gesture, grab](Scene& scene) { gesture(scene, grab); });
}

void PlotView::startDrag(const Hit& hit, const QPointF& pointer, Drag::Kind kind) {
    m_drag = Drag{kind, hit, frame(), hit.pixel - pointer};
    setCursor(cursorFor(hit.motion, kind == Drag::Kind::Paint ? Qt::CrossCursor : Qt::ClosedHandCursor));
    m_editor.beginGesture();
}

void PlotView::dragTo(const QPointF& pointer) {
    const Drag drag = *m_drag;
    const QPointF travel = pointer - drag.hit.pixel;
    const QRectF& area = drag.frame.area();
    if (drag.kind == Drag::Kind::Move) {
        submit(drag.hit.move, Tr::tr("drag in the plot"), drag.hit.index, drag.frame.valuesAt(pointer + drag.offset));
    } else if (drag.kind == Drag::Kind::Turn) {
        submit(drag.hit.move, Tr::tr("turning the plot"), 0, {travel.x() / area.width(), -travel.y() / area.height()});
    } else if (travel.manhattanLength() > 22 * m_theme.scale && drag.frame.shows(pointer)) {
        m_drag->hit.pixel = pointer;
        submit(drag.hit.move, Tr::tr("painting points"), 0, drag.frame.valuesAt(pointer));
    }
}

void PlotView::finishDrag() {
    m_keys.draggedTo.reset();
    if (std::exchange(m_drag, std::nullopt))
        m_editor.endGesture();
}

bool PlotView::isNearAxis(const QPointF& pointer) const {
    return std::abs(pointer.y() - frame().area().bottom()) < 14 * m_theme.scale;
}

void PlotView::click(const QPointF& pointer) {
    if (m_figure.clickOnAxis && isNearAxis(pointer))
        submit(m_figure.clickOnAxis, Tr::tr("click on the x axis"), 0, frame().valuesAt(pointer));
    else if (m_figure.click && frame().shows(pointer))
        submit(m_figure.click, Tr::tr("click in the plot"), 0, frame().valuesAt(pointer));
}

/// Takes the ranges to which QCustomPlot's axes were scaled or moved as the zoom, if numbers can resolve them.
void PlotView::zoomToAxisRanges() {
    const auto rangeOf = [](const Axis& axis, const QCPRange& shares) {
        const Interval places = axis.positions();
        return Interval{axis.valueAt(places.at(shares.lower)), axis.valueAt(places.at(shares.upper))};
    };
    const auto usable = [](const Axis& axis, const Interval& to) {
        const double size = std::max(std::abs(to.low), std::abs(to.high));
        return size < 1e300 && to.width() > std::max(1e-12 * size, 1e-290) && std::isfinite(axis.position(to.low));
    };
    const std::pair zoom{rangeOf(frame().xAxis(), xAxis->range()), rangeOf(frame().yAxis(), yAxis->range())};
    if (usable(frame().xAxis(), zoom.first) && usable(frame().yAxis(), zoom.second))
        m_zoom = zoom;
    redraw();
    m_hover.reset();
}

void PlotView::zoomAround(const QPointF& fixed, double across, double up) {
    xAxis->scaleRange(across, xAxis->pixelToCoord(fixed.x()));
    yAxis->scaleRange(up, yAxis->pixelToCoord(fixed.y()));
    zoomToAxisRanges();
}

bool PlotView::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (help && m_figure.notes && help->y() > axisRect()->outerRect().bottom()) {
        QToolTip::showText(help->globalPos(), tooltipOf(m_figure.notes->join('\n').left(2000)), this);
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        takesEscape()) {
        event->accept();
        return true;
    }
    return FigurePlot::event(event);
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    if (m_drag)
        return;
    const QPointF pointer = event->position();
    const auto hit = hitTest(m_figure, *this, pointer, 10 * m_theme.scale);
    if (event->button() == Qt::RightButton && hit && hit->remove)
        submit(hit->remove, Tr::tr("removing a point"), hit->index, {});
    if (event->button() != Qt::LeftButton)
        return;
    const auto handles = handlesOf(m_figure);
    const Rule* marker = m_figure.click || m_zoom || handles.empty() ? nullptr : std::get_if<Rule>(handles[0].first);
    if (hit && hit->move) {
        startDrag(*hit, pointer);
    } else if (m_figure.turn) {
        startDrag({pointer, m_figure.turn}, pointer, Drag::Kind::Turn);
    } else if (m_figure.paint && !m_zoom && frame().shows(pointer)) {
        startDrag({pointer, m_figure.paint}, pointer, Drag::Kind::Paint);
        submit(m_figure.paint, Tr::tr("painting points"), 0, frame().valuesAt(pointer));
    } else if (marker && frame().area().adjusted(0, -10 * m_theme.scale, 0, 0).contains(pointer)) {
        startDrag({pointer, marker->move, Hit::Motion::Horizontal}, pointer);
        mouseMoveEvent(event);
    } else {
        m_press = pointer;
        m_panned = false;
    }
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    if (m_keys.draggedTo)
        return;
    if (m_drag) {
        dragTo(event->position());
    } else if (m_press) {
        const QPointF travel = event->position() - *m_press;
        m_panned = m_panned || travel.manhattanLength() > QApplication::startDragDistance();
        if (m_panned && m_zoom) {
            m_press = event->position();
            xAxis->moveRange(-travel.x() / frame().area().width());
            yAxis->moveRange(travel.y() / frame().area().height());
            zoomToAxisRanges();
        }
    } else {
        hover(event->position());
    }
}

void PlotView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (m_drag && m_drag->hit.motion == Hit::Motion::Vertical)
        mouseMoveEvent(event);
    finishDrag();
    if (std::exchange(m_press, std::nullopt) && !m_panned) {
        // In a zoomed plot this may be the first half of the double-click that resets it.
        m_clickedAt = event->position();
        m_zoom ? m_singleClick.start(QApplication::doubleClickInterval()) : click(m_clickedAt);
    }
    hover(event->position());
}

void PlotView::mouseDoubleClickEvent(QMouseEvent*) {
    m_singleClick.stop();
    resetZoom();
}

void PlotView::wheelEvent(QWheelEvent* event) {
    const bool withShift = event->modifiers().testFlag(Qt::ShiftModifier);
    // macOS turns the wheel sideways while Shift is down.
    const int turn = event->angleDelta().y() + (withShift ? event->angleDelta().x() : 0);
    if (m_figure.isAllText() || m_drag || !frame().shows(event->position()) || turn == 0)
        return;
    const double factor = std::pow(0.8, turn / 120.0);
    // With Shift only y zooms, which brings a wild curve into view.
    zoomAround(event->position(), withShift ? 1 : factor, factor);
}

void PlotView::hideEvent(QHideEvent*) {
    finishDrag();
    m_press.reset();
}

} // namespace fitlab
