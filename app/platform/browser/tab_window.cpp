#include "app/platform/browser/tab_window.h"

#include "app/platform/browser/page.h"

#include <QAbstractScrollArea>
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QScroller>

namespace fitlab {
namespace {

void showTitleInTab(const QWidget& window) {
    const QString title = window.windowTitle().replace("[*]", window.isWindowModified() ? "*" : "");
    val::global("document").set("title", title.toEcmaString());
}

/// A page is smaller than a screen, and what lies outside it cannot be reached.
void placeInPage(QWidget& dialog) {
    const QRect room = dialog.screen()->geometry().marginsRemoved({8, 32, 8, 8});
    const QSize size = dialog.size().boundedTo(room.size()).expandedTo(dialog.minimumSize());
    const QSize spare = (room.size() - size).expandedTo({0, 0});
    dialog.setGeometry({room.topLeft() + QPoint(spare.width(), spare.height()) / 2, size});
    // Here a message box may open with the focus on Cancel.
    if (const auto* box = qobject_cast<QMessageBox*>(&dialog); box && box->defaultButton())
        box->defaultButton()->setFocus();
}

void scrollBySwipes(const QAbstractScrollArea& area) {
    QScroller::grabGesture(area.viewport(), QScroller::TouchGesture);
}

class TabFilter : public QObject {
public:
    explicit TabFilter(QWidget& window) : QObject(&window), m_window(window) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        switch (event->type()) {
        case QEvent::WindowTitleChange:
        case QEvent::ModifiedChange: showTitleInTab(m_window); break;
        case QEvent::WindowStateChange:
            if (watched == &m_window)
                page().call<void>("setFullScreen", m_window.isFullScreen());
            break;
        case QEvent::Polish:
            if (auto* area = qobject_cast<QAbstractScrollArea*>(watched))
                scrollBySwipes(*area);
            break;
        case QEvent::Show:
            if (auto* dialog = qobject_cast<QDialog*>(watched))
                QMetaObject::invokeMethod(dialog, [dialog] { placeInPage(*dialog); }, Qt::QueuedConnection);
            break;
        default: break;
        }
        return false;
    }

private:
    QWidget& m_window;
};

/// No page gets these keys, so a menu must not offer them: one of them closes the tab.
void removeBrowsersKeys(const QWidget& window) {
    const QList<QKeySequence> reserved =
        QKeySequence::listFromString("Ctrl+N; Ctrl+T; Ctrl+W; Ctrl+Q; Ctrl+Shift+N; Ctrl+Shift+T; Ctrl+Shift+P");
    for (QAction* action : window.actions()) {
        QList<QKeySequence> keys = action->shortcuts();
        keys.removeIf([&reserved](const QKeySequence& each) { return reserved.contains(each); });
        action->setShortcuts(keys);
    }
}

void dropOn(QWidget& window, const QMimeData& data) {
    QDragEnterEvent entering({}, Qt::CopyAction, &data, {}, {});
    QDropEvent drop({}, Qt::CopyAction, &data, {}, {});
    if (QApplication::sendEvent(&window, &entering) && entering.isAccepted())
        QApplication::sendEvent(&window, &drop);
}

// Qt's own drops remove their files before a worker can read them, and its pastes work in Chromium alone.
void acceptTransfers(QWidget& window) {
    const val isTyping = scriptFunction([](const val&) {
        return val(QApplication::focusWidget() &&
                   QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled) &&
                   QApplication::focusWidget()->inputMethodQuery(Qt::ImEnabled).toBool());
    });
    const val receive = queuedScriptFunction(&window, [&window](const val& transfer) {
        if (transfer["files"]["length"].as<int>() > 0) {
            receiveFiles(&window, transfer["files"], [&window](const QStringList& names) {
                QList<QUrl> urls;
                for (const QString& name : names)
                    urls << QUrl::fromLocalFile(name);
                QMimeData data;
                data.setUrls(urls);
                dropOn(window, data);
            });
        } else if (const std::optional<QString> text = receivedText(&window, transfer["text"])) {
            QMimeData data;
            data.setText(*text);
            dropOn(window, data);
        }
    });
    const val isBlocked = scriptFunction([](const val&) { return val(QApplication::activeModalWidget() != nullptr); });
    page().call<void>("acceptTransfers", receive, isTyping, isBlocked);
}

} // namespace

void showAsTab(QWidget& window) {
    qApp->installEventFilter(new TabFilter(window));
    for (const QAbstractScrollArea* area : window.findChildren<QAbstractScrollArea*>())
        scrollBySwipes(*area);
    removeBrowsersKeys(window);
    acceptTransfers(window);
    showTitleInTab(window);
    page().call<void>("onFullScreenLeft", queuedScriptFunction(&window, [&window](const val&) {
                          window.setWindowState(Qt::WindowMaximized);
                      }));
    window.setWindowFlags(Qt::Window | Qt::FramelessWindowHint | Qt::WindowStaysOnBottomHint);
    window.showMaximized();
    window.activateWindow();
}

} // namespace fitlab
