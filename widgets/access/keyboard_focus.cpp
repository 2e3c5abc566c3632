#include "widgets/access/keyboard_focus.h"

#include "widgets/access/screen_reader.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTextEdit>

#include <algorithm>

namespace fitlab {
namespace {

const char* const omitsRingProperty = "omitsFocusRing";
constexpr int ringWidth = 2;
/// From the widget's edge to the outside of the ring.
constexpr int ringReach = 3;

class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* window) : QWidget(window) {
        setObjectName("focus-ring");
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    /// What changes within it then repaints nothing of the ring.
    void resizeEvent(QResizeEvent*) override { setMask(QRegion(rect()) - QRegion(rect().adjusted(6, 6, -6, -6))); }

    // The line in the page's colour sets it off from a dark button or message.
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QApplication::palette().base(), 1));
        painter.drawRoundedRect(QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5), 6.5, 6.5);
        painter.setPen(QPen(QApplication::palette().text(), ringWidth));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
    }
};

/// The row and the column of a layout's item.
std::pair<int, int> cellInLayout(const QLayout& layout, int index) {
    int row = index;
    int column = 0;
    if (const auto* grid = qobject_cast<const QGridLayout*>(&layout)) {
        int span = 0;
        grid->getItemPosition(index, &row, &column, &span, &span);
    } else if (const auto* form = qobject_cast<const QFormLayout*>(&layout)) {
        QFormLayout::ItemRole role = QFormLayout::LabelRole;
        form->getItemPosition(index, &row, &role);
        column = role;
    }
    return {row, column};
}

QWidgetList widgetsInLayout(const QLayout& layout) {
    std::vector<std::pair<std::pair<int, int>, int>> cells(layout.count());
    for (int index = 0; index < layout.count(); ++index)
        cells[index] = {cellInLayout(layout, index), index};
    std::ranges::sort(cells);
    QWidgetList widgets;
    if (layout.menuBar())
        widgets << layout.menuBar();
    for (const auto& [cell, index] : cells) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->layout())
            widgets << widgetsInLayout(*item->layout());
        else if (item->widget())
            widgets << item->widget();
    }
    return widgets;
}

/// The widget and all within it, as the page is read: in the order of the layouts, and then what has no layout from
/// the top left.
void addInPageOrder(QWidget& widget, QWidgetList& stops) {
    stops << &widget;
    const QWidgetList placed = widget.layout() ? widgetsInLayout(*widget.layout()) : QWidgetList();
    QWidgetList loose = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    loose.removeIf([&placed](QWidget* child) { return placed.contains(child); });
    std::ranges::stable_sort(loose, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    for (QWidget* child : placed + loose) {
        if (!child->isWindow() && child->isVisible())
            addInPageOrder(*child, stops);
    }
}

/// Qt's order is that in which the widgets were made, but here they come, go and move all the time.
void moveFocusAlongPage(QWidget& focus, bool forwards) {
    QWidgetList stops;
    addInPageOrder(*focus.window(), stops);
    if (!forwards)
        std::ranges::reverse(stops);
    std::ranges::rotate(stops, stops.begin() + stops.indexOf(&focus) + 1);
    const auto next = std::ranges::find_if(stops, [](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->isEnabled() && !widget->focusProxy();
    });
    if (next != stops.end())
        (*next)->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
}

/// For the links in a page of text, or the cells of a table.
bool usesTabItself(const QWidget& focus) {
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&focus))
        return view->tabKeyNavigation();
    const bool isCellEditor =
        focus.parentWidget() && qobject_cast<const QAbstractItemView*>(focus.parentWidget()->parentWidget());
    const auto* page = qobject_cast<const QTextEdit*>(&focus);
    return isCellEditor || (page && page->toHtml().contains("<a href="));
}

/// A screen reader reads a page of text by following a cursor.
template <class TextWidget>
void offerCursor(QWidget* widget) {
    if (auto* text = qobject_cast<TextWidget*>(widget); text && text->isReadOnly() && hasScreenReader())
        text->setTextInteractionFlags(text->textInteractionFlags() | Qt::TextSelectableByKeyboard);
}

} // namespace

KeyboardFocus::KeyboardFocus(QWidget& window) : m_window(window) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focus) { follow(focus); });
}

void KeyboardFocus::follow(QWidget* focus) {
    for (const QPointer<QWidget>& widget : std::exchange(m_watched, {})) {
        if (widget)
            widget->removeEventFilter(this);
    }
    const QWidget* owner = focus;
    while (owner && owner != &m_window)
        owner = owner->parentWidget();
    // A popup, and a cover such as the blank screen, have their own ways with the keys.
    const bool isOnPage = owner && focus->window()->windowType() != Qt::Popup &&
                          (focus->size() != m_window.size() || focus->parentWidget() != &m_window);
    m_focus = isOnPage ? focus : nullptr;
    offerCursor<QTextEdit>(m_focus);
    offerCursor<QPlainTextEdit>(m_focus);
    m_usesKeys = m_usesKeys && QApplication::mouseButtons() == Qt::NoButton;
    for (QWidget* widget = m_focus; widget; widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
        widget->installEventFilter(this);
        m_watched << widget;
        // A scroll area does this itself only when the focus moves within it.
        if (auto* area = qobject_cast<QScrollArea*>(widget); area && m_usesKeys && area != focus)
            area->ensureWidgetVisible(focus, 0, 12);
    }
    placeRing();
}

void KeyboardFocus::placeRing() {
    QRect box;
    if (m_usesKeys && m_focus && m_focus->isVisible() && !m_focus->property(omitsRingProperty).toBool()) {
        box = m_focus->rect();
        for (const QWidget* widget = m_focus; !widget->isWindow(); widget = widget->parentWidget())
            box = box.translated(widget->pos()) & widget->parentWidget()->rect();
    }
    if (box.isEmpty()) {
        if (m_ring)
            m_ring->hide();
        return;
    }
    QWidget* window = m_focus->window();
    if (!m_ring || m_ring->parentWidget() != window) {
        if (m_ring)
            m_ring->deleteLater();
        m_ring = new FocusRing(window);
    }
    m_ring->setGeometry(box.adjusted(-ringReach, -ringReach, ringReach, ringReach) & window->rect());
    m_ring->raise();
    m_ring->show();
}

bool KeyboardFocus::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize || event->type() == QEvent::Show)
        placeRing();
    if (event->type() != QEvent::KeyPress || watched != m_focus)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const bool isTab = press->key() == Qt::Key_Tab || press->key() == Qt::Key_Backtab;
    if (isTab && !press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        m_usesKeys = true;
        placeRing();
        if (usesTabItself(*m_focus))
            return false;
        moveFocusAlongPage(*m_focus, press->key() == Qt::Key_Tab && !press->modifiers().testFlag(Qt::ShiftModifier));
        return true;
    }
    // Otherwise Enter would do nothing, or in a dialog press OK while the ring is on Cancel.
    auto* button = qobject_cast<QAbstractButton*>(watched);
    const bool isEnter = press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter;
    if (!isEnter || !m_usesKeys || !button || qobject_cast<QCheckBox*>(button))
        return false;
    if (!press->isAutoRepeat())
        button->animateClick();
    return true;
}

void omitFocusRing(QWidget& widget) {
    widget.setProperty(omitsRingProperty, true);
}

} // namespace fitlab
