#include "app/window/window_parts.h"

#include <QMenu>

namespace fitlab {

QAction* addCommand(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& run) {
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcut(keys);
    QObject::connect(action, &QAction::triggered, action, run);
    QWidget* window = menu;
    while (window->parentWidget())
        window = window->parentWidget();
    window->addAction(action);
    return action;
}

QAction* addEditCommand(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys,
                        Document& document, const Edit& edit) {
    return addCommand(menu, name, text, keys,
                      [&document, text, edit] { document.submit(QString(text).remove('&'), edit); });
}

} // namespace fitlab
