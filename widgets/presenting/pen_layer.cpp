#include "widgets/presenting/pen_layer.h"

#include "widgets/plot/plot_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace fitlab {

namespace {

PlotFrame frameForMarks(const PlotView& view, bool hasAxes) {
    return hasAxes ? view.frame() : PlotFrame(Axis(), Axis(), view.rect());
}

} // namespace

PenLayer::PenLayer(PlotGrid& grid) : QWidget(grid.parentWidget()), m_grid(grid) {
    setObjectName("pen-layer");
    setCursor(Qt::CrossCursor);
    stackUnder(&grid);
    grid.stackUnder(this);
    grid.installEventFilter(this);
    setDrawing(false);
}

void PenLayer::setDrawing(bool drawing) {
    m_isDown = false;
    setAttribute(Qt::WA_TransparentForMouseEvents, !drawing);
    setVisible(drawing || !m_strokes.empty());
}

void PenLayer::erase() {
    m_strokes.clear();
    setDrawing(!testAttribute(Qt::WA_TransparentForMouseEvents));
    update();
}

bool PenLayer::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        setGeometry(m_grid.geometry());
    return false;
}

QRect PenLayer::rectOf(const PlotView& view) const {
    return {view.mapTo(&m_grid, QPoint()), view.size()};
}

void PenLayer::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(lecturersRed), std::max(4, window()->height() / 150), Qt::SolidLine, Qt::RoundCap));
    for (const Stroke& stroke : m_strokes) {
        if (!stroke.view || !stroke.view->isVisible())
            continue;
        const PlotFrame frame = frameForMarks(*stroke.view, stroke.hasAxes);
        const QRectF room = rectOf(*stroke.view);
        painter.setClipRect(room);
        std::optional<QPointF> last;
        for (const Place& place : stroke.places) {
            const QPointF next = room.topLeft() + frame.pixel(place.values.x(), place.values.y()) + place.beyond;
            // After a zoom a place may be so far away that drawing to it would freeze the window.
            const bool isNear = (next - room.center()).manhattanLength() < 2 * (room.width() + room.height());
            if (isNear)
                last && *last != next ? painter.drawLine(*last, next) : painter.drawPoint(next);
            last = isNear ? std::optional(next) : std::nullopt;
        }
    }
}

void PenLayer::mousePressEvent(QMouseEvent* event) {
    for (PlotView* view : m_grid.findChildren<PlotView*>()) {
        if (event->button() == Qt::LeftButton && view->isVisible() && rectOf(*view).contains(event->pos())) {
            m_strokes.push_back({view, !view->shownFigure().isAllText()});
            m_isDown = true;
            extendStroke(event->position());
        }
    }
}

void PenLayer::mouseMoveEvent(QMouseEvent* event) {
    if (m_isDown && m_strokes.back().view)
        extendStroke(event->position());
}

void PenLayer::mouseReleaseEvent(QMouseEvent*) {
    m_isDown = false;
}

void PenLayer::extendStroke(const QPointF& pointer) {
    Stroke& stroke = m_strokes.back();
    const PlotFrame frame = frameForMarks(*stroke.view, stroke.hasAxes);
    const QRect room = rectOf(*stroke.view);
    const QPointF pixel = pointer - room.topLeft();
    const QPointF values = frame.valuesAt(pixel);
    stroke.places.push_back({values, pixel - frame.pixel(values.x(), values.y())});
    update(room);
}

} // namespace fitlab
