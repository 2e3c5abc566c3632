#pragma once

#include "app/window/main_window.h"

#include <QApplication>

namespace fitlab::test {

/// The window on a real X server, worked from outside by xdotool, so that grabs and the window manager take part.
///
/// A script runs on a thread of its own, because an open menu keeps the GUI thread in its own event loop. All but
/// `play` is for that thread, and throws when the window does not follow.
class Desk {
public:
    Desk();

    /// What went wrong, or nothing.
    QString play(const std::function<void()>& script);

    MainWindow& window() { return m_window; }
    template <class Work>
    static auto onGui(const Work& work) {
        decltype(work()) result{};
        QMetaObject::invokeMethod(qApp, [&] { result = work(); }, Qt::BlockingQueuedConnection);
        return result;
    }

    /// The condition is tested on the GUI thread.
    static void waitUntil(const QString& what, const std::function<bool()>& holds);
    /// Until the window with this title has the keyboard.
    static void waitForWindow(const QString& title);
    static void waitForPopup();

    /// Keys as xdotool names them, such as "ctrl+s Escape".
    static void press(const QString& keys);
    static void type(const QString& text);
    static void clickAt(const QPoint& onScreen, Qt::MouseButton button = Qt::LeftButton);
    /// The first visible widget that has this name, class or label.
    void click(const QString& widget, Qt::MouseButton button = Qt::LeftButton);
    /// On a part of the window that does nothing.
    void clickOutside() { click("hint"); }

    /// Nothing else is open, and the window obeys both the mouse and the keyboard.
    void requireFreeWindow();

private:
    MainWindow m_window{{}};
};

} // namespace fitlab::test
