// SlideShow's keys, its mouse, and the other windows that it keeps out of sight.

#include "app/window/slide_show.h"
#include "widgets/presenting/slide_foot.h"

#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QWindow>

namespace fitlab {
namespace {

bool takesText(const QWidget& widget) {
    const auto* line = qobject_cast<const QLineEdit*>(&widget);
    const auto* lines = qobject_cast<const QPlainTextEdit*>(&widget);
    return (line && !line->isReadOnly()) || (lines && !lines->isReadOnly());
}

} // namespace

std::function<void()> SlideShow::commandFor(const QKeyEvent& key, const QWidget& receiver) {
    if (key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return {};
    const bool isPageKey = key.key() == Qt::Key_PageDown || key.key() == Qt::Key_PageUp;
    if (!isPageKey && (takesText(receiver) || m_isFocusedByKeys))
        return {};
    Control* control = isAtEnd() ? nullptr : m_foot->steppedControl();
    switch (key.key()) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Down: return [this] { next(); };
    case Qt::Key_PageUp:
    case Qt::Key_Left:
    case Qt::Key_Up: return [this] { back(); };
    // A clicker's button for a blank screen sends B or a full stop.
    case Qt::Key_Period: return [this] { m_tools.blankScreen(); };
    case Qt::Key_Space: return [control] { control ? control->togglePlaying() : void(); };
    // On many keyboards + is Shift and =.
    case Qt::Key_Equal:
    case Qt::Key_Plus: return [control] { control ? control->step(1) : void(); };
    // Without a control, it begins a negative answer.
    case Qt::Key_Minus: return control ? [control] { control->step(-1); } : std::function<void()>();
    default: return {};
    }
}

// The mouse leaves the focus on whatever it touched, and the clicker must still work after that.
void SlideShow::followFocus(QWidget& receiver, const QEvent& event) {
    if (event.type() == QEvent::MouseButtonPress) {
        m_isFocusedByKeys = false;
    } else if (event.type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<const QFocusEvent&>(event).reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
            m_isFocusedByKeys =
                (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) && &receiver != &m_parts.labView;
    } else if (event.type() == QEvent::KeyRelease && qobject_cast<QLineEdit*>(&receiver) &&
               !m_player.pane()->answers().isTyping()) {
        if (const int key = static_cast<const QKeyEvent&>(event).key(); key == Qt::Key_Return || key == Qt::Key_Enter)
            m_parts.labView.setFocus();
    }
}

bool SlideShow::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    // The native window receives every move, and a widget only those that it tracks.
    if (type == QEvent::MouseMove && watched == m_parts.window->windowHandle()) {
        const QPoint pointer = static_cast<QMouseEvent*>(event)->globalPosition().toPoint();
        if (std::exchange(m_pointer, pointer) != pointer)
            m_foot->showButtonsForAMoment();
    }
    if (type == QEvent::WindowActivate && watched == m_parts.window)
        putDialogsAway();
    // The blank screen, the overview, popups and dialogs lie outside the slide, and keep their keys.
    auto* receiver = qobject_cast<QWidget*>(watched);
    if (!receiver || !m_foot->parentWidget()->isAncestorOf(receiver))
        return false;
    followFocus(*receiver, *event);
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress)
        return false;
    const QWidget* focused = m_parts.window->focusWidget();
    const auto command = commandFor(*static_cast<QKeyEvent*>(event), focused ? *focused : *receiver);
    if (!command)
        return false;
    event->accept();
    if (type == QEvent::KeyPress) {
        m_foot->hideButtons();
        command();
    }
    return true;
}

void SlideShow::putDialogsAway() {
    for (QDialog* dialog : m_parts.window->findChildren<QDialog*>()) {
        if (dialog->isVisible() && !dialog->isModal()) {
            m_dialogsAway.emplace_back(dialog, dialog->saveGeometry());
            dialog->hide();
        }
    }
}

void SlideShow::bringDialogsBack() {
    for (const auto& [dialog, geometry] : std::exchange(m_dialogsAway, {})) {
        if (dialog && dialog->isHidden()) {
            dialog->restoreGeometry(geometry);
            dialog->setAttribute(Qt::WA_ShowWithoutActivating);
            dialog->show();
            dialog->setAttribute(Qt::WA_ShowWithoutActivating, false);
        }
    }
}

} // namespace fitlab
