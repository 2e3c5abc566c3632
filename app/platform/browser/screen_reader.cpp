#include "app/platform/browser/screen_reader.h"

#include "app/platform/browser/page.h"
#include "core/support/tr.h"

#include <QAccessible>
#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimer>
#include <QWidget>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

namespace fitlab {
namespace {

/// A table may have a million cells.
constexpr int maxAccessibleChildren = 500;

/// Empty for what only holds other things, or is plain text.
QString ariaRoleOf(const QAccessibleInterface& element) {
    switch (element.role()) {
    case QAccessible::Button:
    case QAccessible::ButtonMenu:
    case QAccessible::ButtonDropDown: return "button";
    case QAccessible::CheckBox: return "checkbox";
    case QAccessible::RadioButton: return "radio";
    case QAccessible::ComboBox: return "combobox";
    case QAccessible::Slider: return "slider";
    case QAccessible::SpinBox: return "spinbutton";
    case QAccessible::ProgressBar: return "progressbar";
    case QAccessible::EditableText: return "textbox";
    case QAccessible::MenuBar: return "menubar";
    case QAccessible::PopupMenu: return "menu";
    case QAccessible::MenuItem: return "menuitem";
    case QAccessible::PageTabList: return "tablist";
    case QAccessible::PageTab: return "tab";
    case QAccessible::List: return "listbox";
    case QAccessible::ListItem: return "option";
    case QAccessible::Dialog:
    case QAccessible::AlertMessage: return "dialog";
    case QAccessible::Chart:
    case QAccessible::Graphic: return "figure";
    // A live region, whose child is the latest announcement.
    case QAccessible::StatusBar: return "status";
    case QAccessible::Notification:
    case QAccessible::Equation:
    case QAccessible::StaticText: return {};
    default: return element.text(QAccessible::Name).isEmpty() ? "" : "group";
    }
}

QJsonObject ariaOf(QAccessibleInterface& element) {
    const QAccessible::State state = element.state();
    QJsonObject aria{{"description", element.text(QAccessible::Description)}};
    if (state.disabled)
        aria["disabled"] = true;
    if (state.checkable)
        aria["checked"] = state.checked != 0;
    if (state.selectable)
        aria["selected"] = state.selected != 0;
    if (const QAccessibleValueInterface* range = element.valueInterface()) {
        aria["valuenow"] = range->currentValue().toDouble();
        aria["valuemin"] = range->minimumValue().toDouble();
        aria["valuemax"] = range->maximumValue().toDouble();
        aria["valuetext"] = element.text(QAccessible::Value);
    }
    return aria;
}

QJsonArray describedChildren(const QAccessibleInterface& parent) {
    QJsonArray children;
    for (int index = 0; index < std::min(parent.childCount(), maxAccessibleChildren); ++index) {
        QAccessibleInterface* child = parent.child(index);
        if (!child || !child->isValid() || child->state().invisible || child->role() == QAccessible::ScrollBar)
            continue;
        const QRect box = child->rect();
        children << QJsonObject{
            {"id", QString::number(QAccessible::uniqueId(child))},
            {"role", ariaRoleOf(*child)},
            {"name", child->text(QAccessible::Name)},
            {"value", child->valueInterface() ? QString() : child->text(QAccessible::Value)},
            {"isFocused", child->state().focused != 0},
            {"aria", ariaOf(*child)},
            {"box", QJsonArray{box.x(), box.y(), box.width(), box.height()}},
            {"children", child->role() == QAccessible::MenuItem ? QJsonArray() : describedChildren(*child)}};
    }
    return children;
}

void activateElement(const val& id) {
    QAccessibleInterface* element = QAccessible::accessibleInterface(QString::fromEcmaString(id).toUInt());
    if (!element || !element->isValid() || element->state().disabled)
        return;
    if (QAccessibleActionInterface* actions = element->actionInterface(); actions && !actions->actionNames().empty())
        actions->doAction(element->valueInterface() ? actions->setFocusAction() : actions->actionNames().front());
}

/// Whatever changes is painted, so painting is the cue to describe the windows again.
class PageDescriber : public QObject {
public:
    PageDescriber(QWidget& window, const std::function<bool()>& isBusy) : QObject(&window) {
        QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(true);
        m_pause.setSingleShot(true);
        m_pause.setInterval(100);
        connect(&m_pause, &QTimer::timeout, this, [this, isBusy] {
            QJsonArray windows = describedChildren(*QAccessible::queryAccessibleInterface(qApp));
            // The application lists no popups, and an open menu is left out of its item.
            if (QWidget* popup = QApplication::activePopupWidget())
                windows << QJsonObject{{"id", "popup"},
                                       {"role", ariaRoleOf(*QAccessible::queryAccessibleInterface(popup))},
                                       {"children", describedChildren(*QAccessible::queryAccessibleInterface(popup))}};
            page()["screenReader"].call<void>(
                "show", QJsonDocument(windows).toJson(QJsonDocument::Compact).toStdString(), isBusy());
            if (isBusy())
                m_pause.start();
        });
        m_pause.start();
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if ((event->type() == QEvent::Paint || event->type() == QEvent::Hide) && !m_pause.isActive())
            m_pause.start();
        return false;
    }

private:
    QTimer m_pause;
};

} // namespace

void offerToScreenReaders(QWidget& window, const std::function<bool()>& isBusy) {
    page()["screenReader"].call<void>(
        "offer", Tr::tr("Use a screen reader").toEcmaString(),
        queuedScriptFunction(&window, [&window, isBusy](const val&) { new PageDescriber(window, isBusy); }),
        queuedScriptFunction(&window, activateElement));
}

} // namespace fitlab
