// PlotView from the keyboard.

#include "core/figure/figure_words.h"
#include "core/support/tr.h"
#include "widgets/plot/plot_view.h"

namespace fitlab {

std::optional<Hit> PlotView::heldByKeys() const {
    const auto handles = handlesOf(m_figure);
    if (m_keys.handle < 0 || m_keys.handle >= std::ssize(handles))
        return std::nullopt;
    return hitOnHandle(*handles[m_keys.handle].first, handles[m_keys.handle].second, frame());
}

QPointF PlotView::keyPointer() const {
    if (const auto held = heldByKeys())
        return held->pixel;
    const QRectF& area = frame().area();
    return area.topLeft() + QPointF(m_keys.pointer.x() * area.width(), m_keys.pointer.y() * area.height());
}

QString PlotView::description() const {
    const auto held = hasFocus() ? heldByKeys() : std::nullopt;
    const QString words = figureInWords(shownFigure());
    //: Spoken when a key picks something up. %1 is its name.
    return held && !held->reading.isEmpty() ? Tr::tr("Holding %1. %2").arg(held->reading, words) : words;
}

void PlotView::announce() {
    QAccessibleEvent event(this, QAccessible::DescriptionChanged);
    if (hasFocus() && QAccessible::isActive())
        QAccessible::updateAccessibility(&event);
}

void PlotView::holdNext(int step) {
    finishDrag();
    // The free pointer has its turn between the last handle and the first.
    const qsizetype turns = std::ssize(handlesOf(m_figure)) + 1;
    m_keys.handle = ((heldByKeys() ? m_keys.handle + 1 : 0) + step + turns) % turns - 1;
}

void PlotView::moveByKeys(const QPointF& direction) {
    const QRectF area = frame().area();
    if (!m_drag) {
        if (const auto held = heldByKeys())
            startDrag(*held, held->pixel);
        else if (m_figure.turn)
            startDrag({area.center(), m_figure.turn}, area.center(), Drag::Kind::Turn);
        if (m_drag)
            m_keys.draggedTo = m_drag->hit.pixel;
    }
    if (!m_keys.draggedTo) {
        const QPointF next = m_keys.pointer + direction;
        m_keys.pointer = {std::clamp(next.x(), 0.0, 1.0), std::clamp(next.y(), 0.0, 1.0)};
        return;
    }
    // A marker stops only at some values, so it is moved on until it reaches the next.
    const bool isMarker = m_drag->hit.motion == Hit::Motion::Horizontal;
    const Scene before = m_editor.scene();
    for (int push = 0; m_keys.draggedTo && push < (isMarker ? 500 : 1) && m_editor.scene() == before; ++push) {
        QPointF next = *m_keys.draggedTo + QPointF(direction.x() * area.width(), direction.y() * area.height());
        if (m_drag->kind == Drag::Kind::Move)
            next = {std::clamp(next.x(), area.left(), area.right()), std::clamp(next.y(), area.top(), area.bottom())};
        if ((isMarker && direction.x() == 0) || std::exchange(*m_keys.draggedTo, next) == next)
            return;
        dragTo(next);
    }
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    const auto held = heldByKeys();
    const int key = event->key();
    const bool mouseDrags = m_drag && !m_keys.draggedTo;
    if (m_figure.isAllText() || mouseDrags || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        event->ignore();
        return;
    }
    static const QMap<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (arrows.contains(key)) {
        moveByKeys(arrows[key] * (event->modifiers().testFlag(Qt::ShiftModifier) ? 0.002 : 0.02));
    } else if (key == Qt::Key_Period || key == Qt::Key_Comma) {
        holdNext(key == Qt::Key_Period ? 1 : -1);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        if (held && held->remove)
            submit(held->remove, Tr::tr("removing a point"), held->index, {});
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (!held && m_figure.paint)
            submit(m_figure.paint, Tr::tr("painting points"), 0, frame().valuesAt(keyPointer()));
        else if (!held)
            click(keyPointer());
        m_keys.handle = Keys::freePointer;
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        const double factor = key == Qt::Key_Minus ? 1.25 : 0.8;
        zoomAround(keyPointer(), factor, factor);
    } else {
        event->ignore();
        return;
    }
    update();
    announce();
    if (const auto now = heldByKeys())
        emit linkHovered(now->highlight.link);
}

void PlotView::keyReleaseEvent(QKeyEvent* event) {
    if (m_keys.draggedTo && !event->isAutoRepeat() && event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)
        finishDrag();
}

void PlotView::focusOutEvent(QFocusEvent*) {
    if (m_keys.draggedTo)
        finishDrag();
    emit linkHovered(-1);
    update();
}

void PlotView::paintFocus(QPainter& painter) const {
    painter.setPen(QPen(m_theme.colour(Role::Model), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
    const QPointF pointer = keyPointer();
    if (m_figure.isAllText() || m_figure.turn || !frame().shows(pointer))
        return;
    const double arm = 12 * m_theme.scale;
    const auto held = heldByKeys();
    if (!held) {
        painter.setPen(QPen(m_theme.text, 1.5 * m_theme.scale));
        painter.drawLine(pointer - QPointF(arm, 0), pointer + QPointF(arm, 0));
        painter.drawLine(pointer - QPointF(0, arm), pointer + QPointF(0, arm));
    }
    if (const auto hit = held ? held : hitTest(m_figure, *this, pointer, arm))
        paintHit(painter, *hit);
}

} // namespace fitlab
