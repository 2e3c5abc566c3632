#include "widgets/plot/plot_view.h"

#include "core/support/tr.h"
#include "widgets/dialog_parts.h"
#include "widgets/plot/accessible_plot.h"
#include "widgets/plot/layer_painter.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace fitlab {

PlotView::PlotView(SceneEditor& editor, QWidget* parent) : QWidget(parent), m_editor(editor) {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    makePlotsAccessible();
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_singleClick.setSingleShot(true);
    connect(&m_singleClick, &QTimer::timeout, this, [this] { click(m_clickedAt); });
}

void PlotView::setFigure(const Figure& figure, bool holdAxes) {
    Figure next = figure;
    if (holdAxes) {
        next.x = heldAxis(m_figure.x, figure.x);
        next.y = heldAxis(m_figure.y, figure.y);
    }
    const bool changed = next != m_figure;
    const bool keepsHeader = haveSameHeader(next, m_figure);
    if (next.x.label != m_figure.x.label || next.y.label != m_figure.y.label || next.y.scale != m_figure.y.scale)
        m_zoom.reset();
    // An equal picture can still come with newer gestures.
    m_figure = std::move(next);
    if (changed) {
        const bool wasMarked = std::exchange(m_hover, std::nullopt) || hasFocus() || m_litPoint;
        setAccessibleName(m_figure.title);
        layOut();
        // The card's buttons lie on the title's line, and are slow to repaint.
        update(keepsHeader && !wasMarked ? rect().adjusted(0, m_canvas.layout().text().titleHeight(), 0, 0) : rect());
        announce();
    }
}

void PlotView::startDrawing() {
    if (isVisible())
        m_canvas.startDrawing(m_figure, devicePixelRatioF());
}

void PlotView::setLook(const Theme& theme, double buttonRoom) {
    m_buttonRoom = buttonRoom;
    if (std::exchange(m_theme, theme) != theme)
        redraw();
}

void PlotView::setLitLink(int link) {
    if (std::exchange(m_litLink, link) != link)
        update();
}

void PlotView::setLitPoint(const std::optional<QPointF>& place) {
    if (std::exchange(m_litPoint, place) || place)
        update();
}

void PlotView::setStale(bool stale) {
    if (std::exchange(m_stale, stale) != stale)
        update();
}

void PlotView::resetZoom() {
    if (std::exchange(m_zoom, std::nullopt))
        redraw();
}

Axis PlotView::zoomed(Axis axis, Interval Zoom::* range) const {
    if (m_zoom)
        axis.range = (*m_zoom).*range;
    return axis;
}

Figure PlotView::shownFigure() const {
    Figure figure = m_figure;
    figure.x = zoomed(figure.x, &Zoom::x);
    figure.y = zoomed(figure.y, &Zoom::y);
    return figure;
}

void PlotView::layOut() {
    m_canvas.setLayout(
        {m_figure, zoomed(m_figure.x, &Zoom::x), zoomed(m_figure.y, &Zoom::y), size(), m_theme, m_buttonRoom});
}

void PlotView::redraw() {
    layOut();
    update();
}

void PlotView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.drawImage(0, 0, m_canvas.picture(m_figure, devicePixelRatioF()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(pixelCentre);
    paintOverlay(painter);
}

void PlotView::paintOverlay(QPainter& painter) const {
    if (m_stale)
        painter.fillRect(rect(), translucent(m_theme.card, 0.6));
    const LayerPainter layers(painter, frame(), m_theme, true);
    for (std::size_t i = 0; i < m_figure.layers.size() && m_litLink >= 0; ++i)
        layers.lightUp(m_figure.layers[i], m_litLink);
    paintLitPoint(painter);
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
    painter.drawEllipse(hit.pixel, radius, radius);
    const double rise = radius + 14 * m_theme.scale;
    if (!hit.reading.isEmpty())
        drawTag(painter, hit.reading, hit.pixel - QPointF(0, rise), rect(), m_theme.text, m_theme);
}

void PlotView::paintLitPoint(QPainter& painter) const {
    if (!m_litPoint)
        return;
    for (const Layer& layer : m_figure.layers) {
        const auto* points = std::get_if<Points>(&layer);
        for (std::size_t i = 0; points && i < points->y.size(); ++i) {
            const bool lit =
                points->x[i] == m_litPoint->x() && (points->y[i] == m_litPoint->y() || std::isnan(m_litPoint->y()));
            if (lit && frame().shows(frame().pixelOf(*points, i))) {
                painter.setPen(QPen(m_theme.text, 2 * m_theme.scale));
                painter.setBrush(Qt::NoBrush);
                painter.drawEllipse(frame().pixelOf(*points, i), 11 * m_theme.scale, 11 * m_theme.scale);
                return;
            }
        }
    }
}

void PlotView::hover(std::optional<QPointF> pointer) {
    const auto before =
        std::exchange(m_hover, pointer ? hitTest(m_figure, frame(), *pointer, 10 * m_theme.scale) : std::nullopt);
    if (m_hover && m_hover->move)
        setCursor(m_hover->cursor);
    else if (m_figure.turn)
        setCursor(Qt::OpenHandCursor);
    else
        setCursor(pointer && frame().shows(*pointer) && !m_figure.table ? Qt::CrossCursor : Qt::ArrowCursor);
    if (before || m_hover)
        update();
    emit linkHovered(m_hover ? m_hover->link : -1);
    if (m_hover && m_hover->point)
        emit pointHovered(*m_hover->point);
}

const Rule* PlotView::markerToDrag() const {
    for (const Layer& layer : m_figure.layers) {
        if (const auto* rule = std::get_if<Rule>(&layer); rule && rule->move)
            return rule;
    }
    return nullptr;
}

void PlotView::submit(const Gesture& gesture, const QString& name, qsizetype index, const QPointF& values) {
    m_editor.submit(name,
                    [gesture, grab = Grab{index, values.x(), values.y()}](Scene& scene) { gesture(scene, grab); });
}

void PlotView::startDrag(const Hit& hit, const QPointF& pointer, Drag::Kind kind) {
    m_drag = Drag{kind, hit, frame(), hit.pixel - pointer};
    setCursor(hit.cursor == Qt::OpenHandCursor ? Qt::ClosedHandCursor : hit.cursor);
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

void PlotView::click(const QPointF& pointer) {
    const bool nearAxis = std::abs(pointer.y() - frame().area().bottom()) < 14 * m_theme.scale;
    if (m_figure.clickOnAxis && nearAxis)
        submit(m_figure.clickOnAxis, Tr::tr("adding a centre"), 0, frame().valuesAt(pointer));
    else if (m_figure.click && frame().shows(pointer))
        submit(m_figure.click, Tr::tr("click in the plot"), 0, frame().valuesAt(pointer));
}

void PlotView::zoomTo(const QRectF& pixels, const PlotFrame& from) {
    const QRectF& area = from.area();
    const auto rangeOf = [](const Axis& axis, double lowShare, double highShare) {
        return Interval{axis.valueAt(axis.positions().at(lowShare)), axis.valueAt(axis.positions().at(highShare))};
    };
    const Zoom zoom{rangeOf(from.xAxis(), (pixels.left() - area.left()) / area.width(),
                            (pixels.right() - area.left()) / area.width()),
                    rangeOf(from.yAxis(), (area.bottom() - pixels.bottom()) / area.height(),
                            (area.bottom() - pixels.top()) / area.height())};
    const auto usable = [](const Axis& axis, const Interval& range) {
        const double size = std::max(std::abs(range.low), std::abs(range.high));
        return size < 1e300 && range.width() > 1e-12 * size && range.width() > 1e-290 &&
               std::isfinite(axis.position(range.low));
    };
    if (usable(from.xAxis(), zoom.x) && usable(from.yAxis(), zoom.y)) {
        m_zoom = zoom;
        m_hover.reset();
        redraw();
    }
}

void PlotView::zoomAround(const QPointF& fixed, double across, double up) {
    const QRectF& area = frame().area();
    zoomTo({fixed.x() - across * (fixed.x() - area.left()), fixed.y() - up * (fixed.y() - area.top()),
            across * area.width(), up * area.height()},
           PlotFrame(frame()));
}

bool PlotView::event(QEvent* event) {
    if (const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr) {
        if (m_figure.notes && m_canvas.layout().text().notesArea().contains(help->pos()))
            QToolTip::showText(help->globalPos(), tooltipOf(m_figure.notes->join('\n').left(2000)), this);
        return true;
    }
    return QWidget::event(event);
}

void PlotView::resizeEvent(QResizeEvent*) {
    redraw();
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    if (m_drag)
        return;
    const QPointF pointer = event->position();
    const auto hit = hitTest(m_figure, frame(), pointer, 10 * m_theme.scale);
    if (event->button() == Qt::RightButton && hit && hit->remove)
        submit(hit->remove, Tr::tr("removing a point"), hit->index, {});
    if (event->button() != Qt::LeftButton)
        return;
    const Rule* marker = m_figure.click || m_zoom ? nullptr : markerToDrag();
    if (hit && hit->move) {
        startDrag(*hit, pointer);
    } else if (m_figure.turn) {
        startDrag({0, pointer, {}, Role::Neutral, -1, m_figure.turn, {}, Qt::OpenHandCursor}, pointer,
                  Drag::Kind::Turn);
    } else if (m_figure.paint && !m_zoom && frame().shows(pointer)) {
        startDrag({0, pointer, {}, Role::Neutral, -1, m_figure.paint, {}, Qt::CrossCursor}, pointer, Drag::Kind::Paint);
        submit(m_figure.paint, Tr::tr("painting points"), 0, frame().valuesAt(pointer));
    } else if (marker && frame().area().adjusted(0, -10 * m_theme.scale, 0, 0).contains(pointer)) {
        startDrag({0, pointer, {}, marker->series.role, -1, marker->move, {}, Qt::SizeHorCursor}, pointer);
        mouseMoveEvent(event);
    } else {
        m_press = {pointer, frame()};
        m_panned = false;
    }
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    if (m_keys.draggedTo)
        return;
    if (m_drag) {
        dragTo(event->position());
    } else if (m_press) {
        const QPointF travel = event->position() - m_press->first;
        m_panned = m_panned || travel.manhattanLength() > QApplication::startDragDistance();
        if (m_panned && m_zoom)
            zoomTo(m_press->second.area().translated(-travel), m_press->second);
    } else {
        hover(event->position());
    }
}

void PlotView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (m_drag && m_drag->hit.cursor == Qt::SizeVerCursor)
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
    if (m_figure.table || m_drag || !frame().shows(event->position()) || turn == 0)
        return;
    const double factor = std::pow(0.8, turn / 120.0);
    // With Shift only y zooms, which brings a wild curve into view.
    zoomAround(event->position(), withShift ? 1 : factor, factor);
}

void PlotView::leaveEvent(QEvent*) {
    hover(std::nullopt);
}

void PlotView::hideEvent(QHideEvent*) {
    finishDrag();
    m_press.reset();
}

} // namespace fitlab
