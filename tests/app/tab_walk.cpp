#include "tests/app/tab_walk.h"

#include "widgets/dialogs/dialog_parts.h"
#include "widgets/plot/plot_view.h"

#include <QAccessible>
#include <QTest>

namespace fitlab::test {
namespace {

QString nameInFaults(const QWidget& widget) {
    return QString("%1 “%2” in “%3”")
        .arg(widget.metaObject()->className(), widget.objectName(), widget.parentWidget()->objectName());
}

QRect placeInWindow(const QWidget& widget) {
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

QString faultInSpeech(QWidget& widget) {
    QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(&widget);
    const QString name = spoken->text(QAccessible::Name);
    const QString description = spoken->text(QAccessible::Description);
    if (std::ranges::none_of(name, [](QChar sign) { return sign.isLetterOrNumber(); }))
        return "has no name";
    if (const auto* box = qobject_cast<QComboBox*>(&widget); box && name == box->currentText())
        return "is named only by its choice";
    if (description.contains("<p") || name.contains("<p"))
        return "speaks markup";
    if (qobject_cast<PlotView*>(&widget) && description.size() < 12)
        return "does not describe itself";
    if (!qobject_cast<QSlider*>(&widget))
        return {};
    const auto* box = widget.parentWidget()->findChild<QLineEdit*>("besideSlider");
    const QString value = spoken->text(QAccessible::Value);
    if (!box || box->text() == "auto")
        return value.isEmpty() ? "has no value" : "";
    const double number = spoken->valueInterface()->currentValue().toDouble();
    const bool isShown =
        value == box->text() && std::abs(number - typedNumber(value).toDouble()) <= 1e-12 * std::abs(number);
    return isShown ? QString() : "speaks " + value + " for " + box->text();
}

/// Reading goes on to the right, or further down.
bool goesBackwards(const QRect& from, const QRect& to) {
    const bool isAbove = to.bottom() <= from.top() && to.left() <= from.left();
    const bool isLeftInRow = to.right() <= from.left() && to.top() < from.center().y();
    return isAbove || isLeftInRow;
}

bool showsFocus(const QWidget& widget) {
    if (qobject_cast<const PlotView*>(&widget))
        return true;
    const QRect seen = widget.visibleRegion().boundingRect().translated(placeInWindow(widget).topLeft());
    return !seen.isEmpty() &&
           std::ranges::any_of(widget.window()->findChildren<QWidget*>("focus-ring"), [&](QWidget* ring) {
               return ring->isVisible() && ring->geometry().contains(seen) && ring->width() <= widget.width() + 8;
           });
}

} // namespace

QStringList faultsOnTabWalk(QWidget& window) {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window) || !window.focusWidget())
        return {"nothing has the focus"};
    // One layout may ask for another.
    for (int pass = 0; pass < 3; ++pass)
        QCoreApplication::processEvents();
    QStringList faults;
    QWidgetList reached;
    QStringList returns;
    QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
    while (!reached.contains(window.focusWidget())) {
        QWidget& focus = *reached.emplace_back(window.focusWidget());
        if (const QString fault = faultInSpeech(focus); !fault.isEmpty())
            faults << nameInFaults(focus) + ' ' + fault;
        if (!showsFocus(focus))
            faults << nameInFaults(focus) + " does not show its focus";
        // In a page of text, Tab first goes through the links.
        for (int link = 0; link < 200 && focus.hasFocus(); ++link)
            QTest::keyClick(&focus, Qt::Key_Tab);
        if (goesBackwards(placeInWindow(focus), placeInWindow(*window.focusWidget())))
            returns << nameInFaults(*window.focusWidget()) + " comes after " + nameInFaults(focus);
    }
    // The way from the last control to the first is the only one that goes back.
    if (returns.size() > 1)
        faults << returns;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool takesInput = widget->focusPolicy() & Qt::TabFocus || qobject_cast<QPushButton*>(widget);
        if (takesInput && widget->window() == &window && widget->isVisible() && widget->isEnabled() &&
            !widget->focusProxy() && !reached.contains(widget))
            faults << nameInFaults(*widget) + " is never reached";
    }
    return faults;
}

} // namespace fitlab::test
