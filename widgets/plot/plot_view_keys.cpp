// PlotView from the keyboard.

#include "core/support/tr.h"
#include "widgets/access/screen_reader.h"
#include "widgets/plot/plot_view.h"

namespace fitlab {
namespace {

PlotWalk::Stride strideOf(const QKeyEvent& key) {
    using enum PlotWalk::Stride;
    if (key.key() == Qt::Key_Home || key.key() == Qt::Key_End)
        return End;
    if (key.modifiers().testFlag(Qt::ControlModifier))
        return Far;
    return key.modifiers().testFlag(Qt::ShiftModifier) ? Fine : Usual;
}

/// As a share of the plot's width or height.
double lengthOf(PlotWalk::Stride stride) {
    constexpr std::array lengths{0.002, 0.02, 0.1, 1.0};
    return lengths.at(static_cast<std::size_t>(stride));
}

} // namespace

// A surface is there to be turned, and a sketch to be drawn.
void PlotView::resetKeys() {
    const bool isForSketching = m_figure.paint && !m_figure.click;
    m_keys = {.mode = m_figure.turn || isForSketching ? Keys::Mode::Pointing : Keys::Mode::Reading};
    m_walk.restart();
}

std::optional<Hit> PlotView::heldByKeys() const {
    if (m_keys.mode != Keys::Mode::Holding)
        return std::nullopt;
    const auto handles = handlesOf(m_figure);
    if (m_keys.handle >= std::ssize(handles))
        return std::nullopt;
    return hitOnHandle(*handles[m_keys.handle].first, handles[m_keys.handle].second, frame());
}

std::optional<Hit> PlotView::readByKeys() const {
    const auto stop = m_keys.mode == Keys::Mode::Reading ? m_walk.stop(m_figure) : std::nullopt;
    if (!stop)
        return std::nullopt;
    const QRectF area = m_figure.isAllText() ? QRectF(rect()) : frame().area();
    Hit hit{.pixel = {area.center().x(), area.bottom()},
            .reading = Tr::tr("%1: %2").arg(stop->table.name, stop->table.reading(stop->row))};
    if (!stop->table.layer)
        return hit;
    const Layer& drawn = m_figure.layers[*stop->table.layer];
    hit.role = seriesOf(drawn).role;
    hit.index = stop->element();
    if (const auto* points = std::get_if<Points>(&drawn))
        hit.remove = points->remove;
    if (!stop->table.places.empty()) {
        const QPointF place = stop->table.places[hit.index];
        const QPointF pixel = frame().pixel(place.x(), place.y());
        if (!std::isnan(pixel.x()))
            hit.pixel.setX(std::clamp(pixel.x(), area.left(), area.right()));
        if (!std::isnan(pixel.y()))
            hit.pixel.setY(std::clamp(pixel.y(), area.top(), area.bottom()));
    }
    return hit;
}

QPointF PlotView::keyPointer() const {
    if (const auto hit = m_keys.mode == Keys::Mode::Holding ? heldByKeys() : readByKeys())
        return hit->pixel;
    const QRectF& area = frame().area();
    return area.topLeft() + QPointF(m_keys.pointer.x() * area.width(), m_keys.pointer.y() * area.height());
}

QString PlotView::placeInWords(const QPointF& pixel) const {
    const QPointF values = frame().valuesAt(pixel);
    return Tr::tr("%1 %2; %3 %4")
        .arg(m_figure.x.label, readingOn(frame().xAxis(), values.x()), m_figure.y.label,
             readingOn(frame().yAxis(), values.y()))
        .simplified();
}

QString PlotView::keysInWords() const {
    if (const auto held = heldByKeys()) {
        const bool isMarker = held->motion == Hit::Motion::Horizontal;
        return isMarker
                   ? Tr::tr("The marker is at %1.").arg(readingOn(frame().xAxis(), frame().valuesAt(held->pixel).x()))
                   : Tr::tr("Holding %1.").arg(held->reading);
    }
    if (m_figure.turn)
        return Tr::tr("The arrow keys turn the plot. After Esc they read its values.");
    const QString place = placeInWords(keyPointer());
    const auto under = hitTest(m_figure, *this, keyPointer(), 4 * m_theme.scale);
    if (m_figure.clickOnAxis && isNearAxis(keyPointer()))
        return Tr::tr("%1, on the x axis").arg(place);
    return under && !under->reading.isEmpty() ? Tr::tr("%1, on %2").arg(place, under->reading) : place;
}

// Of a key that is held down, only the last place is told.
void PlotView::say(const QString& words) {
    m_lastWords = words;
    if (hasScreenReader())
        m_saying.start();
}

void PlotView::holdNext(int step) {
    finishDrag();
    // The free pointer has its turn between the last handle and the first.
    const qsizetype turns = std::ssize(handlesOf(m_figure)) + 1;
    m_keys.handle = ((heldByKeys() ? m_keys.handle + 1 : 0) + step + turns) % turns - 1;
    m_keys.mode = m_keys.handle < 0 ? Keys::Mode::Pointing : Keys::Mode::Holding;
    say(heldByKeys() || m_figure.turn ? keysInWords() : Tr::tr("The pointer is at %1.").arg(keysInWords()));
}

void PlotView::goBackToReading() {
    finishDrag();
    if (heldByKeys()) {
        const auto [drawn, element] = handlesOf(m_figure)[m_keys.handle];
        m_walk.goTo(m_figure, drawn - m_figure.layers.data(), element);
    }
    m_keys.mode = Keys::Mode::Reading;
    say(Tr::tr("The arrow keys read the values."));
}

void PlotView::pressEnter() {
    if (m_keys.mode == Keys::Mode::Holding)
        return goBackToReading();
    if (m_keys.mode == Keys::Mode::Pointing) {
        const QPointF pointer = keyPointer();
        if (m_figure.paint) {
            say(Tr::tr("Added a point at %1.").arg(placeInWords(pointer)));
            submit(m_figure.paint, Tr::tr("painting points"), 0, frame().valuesAt(pointer));
        } else if (m_figure.click || (m_figure.clickOnAxis && isNearAxis(pointer))) {
            say(Tr::tr("Clicked at %1.").arg(placeInWords(pointer)));
            click(pointer);
        } else {
            goBackToReading();
        }
        return;
    }
    const auto stop = m_walk.stop(m_figure);
    const auto handles = handlesOf(m_figure);
    const Layer* drawn = stop && stop->table.layer ? &m_figure.layers[*stop->table.layer] : nullptr;
    const auto handle = std::ranges::find(handles, std::pair(drawn, stop ? stop->element() : 0));
    if (handle != handles.end()) {
        m_keys.mode = Keys::Mode::Holding;
        m_keys.handle = handle - handles.begin();
        return say(Tr::tr("The arrow keys move it, and Enter lets go."));
    }
    const QPointF shares = frame().sharesAt(keyPointer(), {0, 1});
    m_keys = {.mode = Keys::Mode::Pointing, .pointer = {shares.x(), 1 - shares.y()}};
    say(m_figure.turn ? keysInWords() : Tr::tr("The pointer is at %1.").arg(keysInWords()));
}

// Along an axis of a few whole numbers, it stops at each of them.
void PlotView::movePointer(const QPointF& direction, PlotWalk::Stride stride) {
    QPointF next = m_keys.pointer + direction * lengthOf(stride);
    const Axis& across = frame().xAxis();
    const double first = std::ceil(across.range.low);
    const double last = std::floor(across.range.high);
    if (across.wholeNumbers && first < last && last - first <= 50 && stride != PlotWalk::Stride::Fine) {
        const auto wholeAt = [&](double share) { return std::round(across.valueAt(across.positions().at(share))); };
        const double x = stride == PlotWalk::Stride::Usual ? wholeAt(m_keys.pointer.x()) + direction.x()
                                                           : wholeAt(std::clamp(next.x(), 0.0, 1.0));
        next.setX(across.positions().shareOf(across.position(std::clamp(x, first, last))));
    }
    m_keys.pointer = {std::clamp(next.x(), 0.0, 1.0), std::clamp(next.y(), 0.0, 1.0)};
    say(keysInWords());
}

void PlotView::moveByKeys(const QPointF& direction, PlotWalk::Stride stride) {
    if (m_keys.mode == Keys::Mode::Reading) {
        // A table's rows run downwards.
        const bool swaps = m_figure.isAllText() && stride != PlotWalk::Stride::End;
        const QPoint way = (swaps ? direction.transposed() : direction).toPoint();
        return say(way.x() != 0 ? m_walk.goAlong(m_figure, way.x(), stride)
                                : m_walk.goAcross(m_figure, way.y(), stride));
    }
    const QRectF area = frame().area();
    if (!m_drag) {
        if (const auto held = heldByKeys())
            startDrag(*held, held->pixel);
        else if (m_figure.turn)
            startDrag({area.center(), m_figure.turn}, area.center(), Drag::Kind::Turn);
        if (m_drag)
            m_keys.draggedTo = m_drag->hit.pixel;
    }
    if (!m_drag || !m_keys.draggedTo)
        return movePointer(direction, stride);
    // A marker stops only at some values, so it is moved on until it reaches the next.
    const bool isMarker = m_drag->hit.motion == Hit::Motion::Horizontal;
    const bool turns = m_drag->kind == Drag::Kind::Turn;
    const QPointF step = QPointF(direction.x() * area.width(), direction.y() * area.height()) * lengthOf(stride);
    const Scene before = m_editor.scene();
    for (int push = 0; m_keys.draggedTo && push < (isMarker ? 500 : 1) && m_editor.scene() == before; ++push) {
        QPointF next = *m_keys.draggedTo + step;
        if (!turns)
            next = {std::clamp(next.x(), area.left(), area.right()), std::clamp(next.y(), area.top(), area.bottom())};
        if ((isMarker && direction.x() == 0) || std::exchange(*m_keys.draggedTo, next) == next)
            break;
        dragTo(next);
    }
    // Where it has come to rest is known only with the next figure.
    if (!turns && m_editor.scene() == before)
        say(Tr::tr("No further. %1").arg(keysInWords()));
    else
        m_keys.hasMoved = !turns;
}

void PlotView::removeByKeys() {
    const auto hit = m_keys.mode == Keys::Mode::Holding ? heldByKeys() : readByKeys();
    if (!hit || !hit->remove)
        return say(Tr::tr("There is nothing here to remove."));
    say(Tr::tr("Removed %1.").arg(hit->reading));
    submit(hit->remove, Tr::tr("removing a point"), hit->index, {});
}

// Esc leaves the plot only once the keys hold nothing.
bool PlotView::takesEscape() const {
    return m_keys.mode != Keys::Mode::Reading && (!m_drag || m_keys.draggedTo);
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    static const QMap<int, QPointF> arrows{{Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}},
                                           {Qt::Key_Down, {0, 1}},  {Qt::Key_Home, {-1, 0}}, {Qt::Key_End, {1, 0}}};
    const int key = event->key();
    const bool mouseDrags = m_drag && !m_keys.draggedTo;
    const bool onlyReads = m_figure.isAllText() || event->modifiers().testFlag(Qt::ControlModifier);
    if (mouseDrags || event->modifiers().testFlag(Qt::AltModifier) || (onlyReads && !arrows.contains(key)))
        return event->ignore();
    m_keys.hasMoved = false;
    if (m_keys.mode == Keys::Mode::Holding && !heldByKeys())
        m_keys.mode = Keys::Mode::Reading;
    if (arrows.contains(key)) {
        moveByKeys(arrows[key], strideOf(*event));
    } else if (key == Qt::Key_Period || key == Qt::Key_Comma) {
        holdNext(key == Qt::Key_Period ? 1 : -1);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        removeByKeys();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        pressEnter();
    } else if (key == Qt::Key_Escape && takesEscape()) {
        goBackToReading();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        const double factor = key == Qt::Key_Minus ? 1.25 : 0.8;
        zoomAround(keyPointer(), factor, factor);
        const Axis& across = frame().xAxis();
        say(Tr::tr("The x axis runs from %1 to %2.")
                .arg(readingOn(across, across.range.low), readingOn(across, across.range.high)));
    } else {
        return event->ignore();
    }
    update();
    const auto held = heldByKeys();
    emit linkHovered(held ? held->highlight.link : -1);
}

void PlotView::keyReleaseEvent(QKeyEvent* event) {
    if (m_keys.draggedTo && !event->isAutoRepeat() && event->key() >= Qt::Key_Home && event->key() <= Qt::Key_Down)
        finishDrag();
}

void PlotView::focusInEvent(QFocusEvent* event) {
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason)
        resetKeys();
    update();
}

void PlotView::focusOutEvent(QFocusEvent*) {
    if (m_keys.draggedTo)
        finishDrag();
    m_saying.stop();
    m_walk.forgetNumbers();
    noteNewDescription(*this);
    emit linkHovered(-1);
    update();
}

void PlotView::paintFocus(QPainter& painter) const {
    painter.setPen(QPen(m_theme.text, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
    if (m_keys.mode != Keys::Mode::Pointing) {
        const auto hit = m_keys.mode == Keys::Mode::Holding ? heldByKeys() : readByKeys();
        if (hit && (m_figure.isAllText() || frame().shows(hit->pixel)))
            paintHit(painter, *hit);
        return;
    }
    if (m_figure.turn)
        return;
    const QPointF pointer = keyPointer();
    const double arm = 12 * m_theme.scale;
    painter.setPen(QPen(m_theme.text, 1.5 * m_theme.scale));
    painter.drawLine(pointer - QPointF(arm, 0), pointer + QPointF(arm, 0));
    painter.drawLine(pointer - QPointF(0, arm), pointer + QPointF(0, arm));
    if (const auto hit = hitTest(m_figure, *this, pointer, arm))
        paintHit(painter, *hit);
}

} // namespace fitlab
