#include "core/support/bidi_text.h"
#include "widgets/access/screen_reader.h"

#include <QLabel>

namespace fitlab {
namespace {

class ScreenReaderWatch : public QAccessible::ActivationObserver {
public:
    ScreenReaderWatch() { QAccessible::installActivationObserver(this); }

    void accessibilityActiveChanged(bool active) override { m_isActive = active; }
    bool isActive() const { return m_isActive; }

private:
    bool m_isActive = QAccessible::isActive();
};

/// It takes no room and shows nothing.
QWidget* newUnseenWidget(QWidget& parent, QAccessible::Role role) {
    auto* widget = new QWidget(&parent);
    setAccessibleRole(*widget, role);
    widget->resize(0, 0);
    return widget;
}

/// Qt 6.4 has no event for an announcement, and Orca 43 hears none. But it reads a notification that appears, and
/// within a status bar it reads only its name. In a browser the status bar becomes a live region.
[[maybe_unused]] void showNotification(QWidget& window, const QString& text) {
    const auto* const barName = "announcements";
    auto* bar = window.findChild<QWidget*>(barName, Qt::FindDirectChildrenOnly);
    if (!bar) {
        bar = newUnseenWidget(window, QAccessible::StatusBar);
        bar->setObjectName(barName);
        bar->show();
    }
    // A screen reader asks for the name some time after the event, so the last few stay.
    const QList<QWidget*> earlier = bar->findChildren<QWidget*>();
    if (!earlier.empty())
        earlier.back()->hide();
    if (earlier.size() > 30)
        delete earlier.front();
    QWidget* notification = newUnseenWidget(*bar, QAccessible::Notification);
    notification->setAccessibleName(text);
    notification->show();
}

} // namespace

bool hasScreenReader() {
    static ScreenReaderWatch watch;
    return watch.isActive();
}

void announce(QWidget& source, const QString& text) {
    if (!hasScreenReader() || text.isEmpty())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) && (defined(Q_OS_WIN) || defined(Q_OS_MACOS))
    QAccessibleAnnouncementEvent event(source.window(), withoutIsolates(text));
    QAccessible::updateAccessibility(&event);
#else
    showNotification(*source.window(), withoutIsolates(text).simplified());
#endif
}

void showAndAnnounce(QLabel& label, const QString& text) {
    const bool isNew = label.isHidden() || label.text() != text;
    label.setText(text);
    label.setVisible(!text.isEmpty());
    if (isNew && label.isVisible())
        announce(label, text);
}

void noteNewDescription(QWidget& widget) {
    if (!hasScreenReader())
        return;
    QAccessibleEvent event(&widget, QAccessible::DescriptionChanged);
    QAccessible::updateAccessibility(&event);
}

} // namespace fitlab
