#include "tests/desktop/desk.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QThread>

namespace fitlab::test {
namespace {

QString xdotool(const QStringList& arguments) {
    QProcess process;
    process.start("xdotool", arguments);
    if (!process.waitForFinished(60'000))
        throw std::runtime_error("xdotool: " + process.errorString().toStdString());
    return process.readAllStandardOutput().trimmed();
}

void poll(const QString& what, const std::function<bool()>& holds) {
    for (const QDeadlineTimer patience(30'000); !holds(); QThread::msleep(20)) {
        if (patience.hasExpired())
            throw std::runtime_error("waited in vain for " + what.toStdString());
    }
}

} // namespace

Desk::Desk() {
    m_window.setGeometry(40, 40, 1280, 800);
    m_window.show();
}

QString Desk::play(const std::function<void()>& script) {
    QString failure;
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        try {
            requireFreeWindow();
            script();
        } catch (const std::exception& error) {
            failure = error.what();
        }
    }));
    QEventLoop loop;
    QObject::connect(thread.get(), &QThread::finished, &loop, [&loop] {
        // What has trapped the script must not trap the test too.
        for (QWidget* other : QApplication::topLevelWidgets())
            other->hide();
        loop.quit();
    });
    thread->start();
    loop.exec();
    thread->wait();
    return failure;
}

void Desk::waitUntil(const QString& what, const std::function<bool()>& holds) {
    poll(what, [&holds] { return onGui(holds); });
}

void Desk::waitForWindow(const QString& title) {
    poll("the window " + title, [&title] { return xdotool({"getwindowfocus", "getwindowname"}) == title; });
}

void Desk::waitForPopup() {
    waitUntil("a popup", [] { return QApplication::activePopupWidget() != nullptr; });
}

void Desk::press(const QString& keys) {
    xdotool(QStringList{"key"} + keys.split(' '));
}

void Desk::type(const QString& text) {
    xdotool({"type", text});
}

void Desk::clickAt(const QPoint& onScreen, Qt::MouseButton button) {
    xdotool({"mousemove", QString::number(onScreen.x()), QString::number(onScreen.y()), "click",
             button == Qt::LeftButton ? "1" : "3"});
}

void Desk::click(const QString& widget, Qt::MouseButton button) {
    QPoint centre;
    waitUntil("the widget " + widget, [&] {
        for (const QWidget* each : m_window.findChildren<QWidget*>()) {
            if (each->isVisible() && !each->visibleRegion().isEmpty() &&
                (each->objectName() == widget || each->inherits(qPrintable(widget)) ||
                 each->property("text").toString().remove('&') == widget)) {
                centre = each->mapToGlobal(each->rect().center());
                return true;
            }
        }
        return false;
    });
    clickAt(centre, button);
}

void Desk::requireFreeWindow() {
    waitUntil("everything else to close", [this] {
        const auto isOtherOpen = [this](const QWidget* other) {
            return other != &m_window && other->isVisible() && other->windowType() != Qt::ToolTip;
        };
        return std::ranges::none_of(QApplication::topLevelWidgets(), isOtherOpen) && m_window.isActiveWindow() &&
               m_window.isSettled();
    });
    const auto seed = [this] { return m_window.document().scene().seed; };
    const auto before = onGui(seed);
    press("ctrl+r");
    waitUntil("the window to obey the keyboard", [&] { return seed() != before; });
    click("undo");
    waitUntil("the window to obey the mouse", [&] { return seed() == before && m_window.isSettled(); });
}

} // namespace fitlab::test
