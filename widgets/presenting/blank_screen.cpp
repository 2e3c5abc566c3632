#include "widgets/presenting/blank_screen.h"

#include "core/support/tr.h"

#include <QKeyEvent>
#include <QPainter>

namespace fitlab {

BlankScreen::BlankScreen(QWidget* window) : QWidget(window) {
    setObjectName("blank-screen-cover");
    setAccessibleName(Tr::tr("The screen is blank. Press any key to go on."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::BlankCursor);
    window->installEventFilter(this);
    hide();
}

void BlankScreen::cover() {
    if (isVisible())
        return;
    m_focusBefore = window()->focusWidget();
    setGeometry(window()->rect());
    raise();
    show();
    setFocus();
}

void BlankScreen::uncover() {
    if (isHidden())
        return;
    if (m_focusBefore)
        m_focusBefore->setFocus();
    hide();
}

bool BlankScreen::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonRelease: uncover(); break;
    case QEvent::KeyPress:
        // Alt may be on its way to another program, and the key that blanked the screen may still be down.
        if (const auto* key = static_cast<QKeyEvent*>(event);
            !key->isAutoRepeat() && (key->key() < Qt::Key_Shift || key->key() > Qt::Key_Alt))
            uncover();
        break;
    case QEvent::MouseButtonPress:
    case QEvent::ShortcutOverride: break;
    default: return QWidget::event(event);
    }
    event->accept();
    return true;
}

void BlankScreen::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), Qt::black);
}

bool BlankScreen::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(window()->rect());
    return false;
}

} // namespace fitlab
