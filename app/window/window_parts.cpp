#include "app/window/window_parts.h"

#include <QLineEdit>
#include <QMenu>

namespace fitlab {

void commitTyping(QWidget& window) {
    auto* box = qobject_cast<QLineEdit*>(window.focusWidget());
    if (!box || !box->isModified())
        return;
    box->clearFocus();
    // A cell's editor has now closed, and its table takes the focus.
    (box->isVisible() ? box : box->parentWidget())->setFocus();
}

QAction* addCommand(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& run) {
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcut(keys);
    QWidget* window = menu;
    while (window->parentWidget())
        window = window->parentWidget();
    window->addAction(action);
    QObject::connect(action, &QAction::triggered, action, [window, run] {
        commitTyping(*window);
        run();
    });
    return action;
}

QAction* addEditCommand(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys,
                        Document& document, const Edit& edit) {
    return addCommand(menu, name, text, keys,
                      [&document, text, edit] { document.submit(QString(text).remove('&'), edit); });
}

} // namespace fitlab
