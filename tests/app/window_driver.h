#pragma once

#include "app/window/main_window.h"
#include "widgets/plot/plot_view.h"

#include <QTest>

class QSlider;

namespace fitlab::test {

/// The real window, worked with real mouse and key events. Whatever is not found or never settles throws.
class WindowDriver {
public:
    explicit WindowDriver(const Scene& scene = {});

    MainWindow& window() { return m_window; }
    const Scene& scene() { return m_window.document().scene(); }
    QString message() { return m_window.toast().text(); }
    QString headline() { return m_window.labView().verdictBar().verdict().headline; }

    void settle();
    /// Whether the window shows what a fresh computation of its scene gives.
    bool showsFreshResult();

    /// Opens the fold that hides the widget with this name, if there is one.
    void unfold(const QString& name);

    /// The visible widget with this name, or the first of this type inside it. It is unfolded first.
    template <class Widget>
    Widget& find(const QString& name) {
        unfold(name);
        for (QWidget* named : m_window.findChildren<QWidget*>(name)) {
            auto* found = dynamic_cast<Widget*>(named) ? dynamic_cast<Widget*>(named) : named->findChild<Widget*>();
            if (found && found->isVisible())
                return *found;
        }
        throw std::runtime_error("no visible widget " + name.toStdString());
    }

    bool isShown(const QString& name);
    PlotView& plot(const QString& id) { return find<PlotView>(id); }
    QPoint pixelOf(const QString& plotId, double x, double y) { return plot(plotId).frame().pixel(x, y).toPoint(); }

    void click(const QString& buttonName);
    /// Clicks a button that opens a menu, and chooses the action with this name there.
    void pick(const QString& buttonName, const QString& actionName);
    void type(const QString& key, const QString& text);
    void shortcut(const QString& keys);
    void trigger(const QString& actionName);
    static QPoint handleOf(const QSlider& slider, int position);
    /// Moves the pointer as the window system would, so that the buttons that are down stay down.
    void moveTo(QWidget& widget, const QPoint& place);
    void press(QWidget& widget, const QPoint& place);
    void release(QWidget& widget, const QPoint& place);
    void drag(QWidget& widget, const QPoint& from, const QPoint& to);
    /// Types a path into the file dialog that is open, and confirms it.
    void typeFileName(const QString& path);
    /// The same, and waits for what follows.
    void chooseFile(const QString& path);
    void drop(const QString& path);
    /// Steps through a list box with the arrow keys.
    void choose(const QString& boxName, int index);
    /// Presses a key wherever the focus is.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Presses Return in the dialog that is open.
    void confirm();
    /// The text of the question that is open in a dialog, if any.
    static QString question();
    /// Clicks the visible button that has this label.
    void answer(const QString& label);

private:
    MainWindow m_window;
};

} // namespace fitlab::test
