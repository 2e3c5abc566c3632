#pragma once

#include "tests/app/window_driver.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTimer>

namespace fitlab::test {

/// Works the window at random, and does not wait for results.
class Monkey {
public:
    Monkey(WindowDriver& user, quint32 seed);

    void act();
    /// Stops sliders that play, leaves the lesson, and comes to rest on a scene that has been computed.
    void tidyUp();
    /// The last few actions, for a failure's message.
    QString trail() const { return m_trail.join(", "); }
    /// Whether a popup or a dialog has stayed after Esc or a click outside it.
    bool wasTrapped() const { return m_wasTrapped; }

private:
    int below(qsizetype count) { return m_random.bounded(static_cast<int>(count)); }
    QPoint placeIn(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }
    void note(const QString& action);

    /// Null when none is visible.
    template <class Widget>
    Widget* anyShown();

    void leavePopups();
    void leaveDialogs();
    void requireGone(QWidget* left);

    void moveSlider();
    void clickButton();
    void chooseFromList();
    void touchPlot();
    void pressKey();
    void runCommand();
    void resizeWindow();
    void useFile();

    WindowDriver& m_user;
    QRandomGenerator m_random;
    QTemporaryDir m_folder;
    QStringList m_trail;
    QTimer m_menuCloser;
    int m_popupsLeft = 0;
    bool m_wasTrapped = false;
};

} // namespace fitlab::test
