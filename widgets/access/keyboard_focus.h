#pragma once

#include <QPointer>
#include <QWidget>

namespace fitlab {

/// For a window and its dialogs: Tab follows the page, and once it has been used, a ring shows what has the focus and
/// Enter presses the button that has it.
class KeyboardFocus : public QObject {
public:
    explicit KeyboardFocus(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(QWidget* focus);
    void placeRing();

    QWidget& m_window;
    QPointer<QWidget> m_focus;
    /// The widget with the focus, and those that it moves with.
    QList<QPointer<QWidget>> m_watched;
    QPointer<QWidget> m_ring;
    bool m_usesKeys = false;
};

/// For a widget that marks its focus clearly by itself, or that only holds the focus while no control has it.
void omitFocusRing(QWidget& widget);

} // namespace fitlab
