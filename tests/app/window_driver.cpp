#include "tests/app/window_driver.h"

#include "core/figure/figure_csv.h"
#include "core/labs/lab.h"
#include "widgets/controls/fold.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSlider>

namespace fitlab::test {

WindowDriver::WindowDriver(const Scene& scene) : m_window(scene) {
    m_window.resize(1440, 1100);
    m_window.show();
    if (!QTest::qWaitForWindowActive(&m_window))
        throw std::runtime_error("the window did not open");
}

void WindowDriver::settle() {
    if (!QTest::qWaitFor([this] { return m_window.isSettled(); }, 120'000))
        throw std::runtime_error("the window did not settle");
    QCoreApplication::processEvents();
}

bool WindowDriver::showsFreshResult() {
    settle();
    const Report shown = m_window.labView().shownReport();
    Workspace workspace;
    Evaluation run(workspace);
    const Report fresh = evaluateLab(scene(), run);
    return shown.verdict == fresh.verdict && shown.scores == fresh.scores &&
           figuresToCsv(shown.figures) == figuresToCsv(fresh.figures);
}

void WindowDriver::unfold(const QString& name) {
    for (QWidget* named : m_window.findChildren<QWidget*>(name)) {
        const QWidget* body = named->parentWidget();
        const auto* fold = dynamic_cast<Fold*>(body->parentWidget());
        if (fold && fold->body() == body && fold->isVisible() && !fold->isOpen() && !named->isHidden()) {
            QTest::mouseClick(&fold->heading(), Qt::LeftButton);
            QCoreApplication::processEvents();
        }
    }
}

bool WindowDriver::isShown(const QString& name) {
    return std::ranges::any_of(m_window.findChildren<QWidget*>(name), &QWidget::isVisible);
}

void WindowDriver::click(const QString& buttonName) {
    auto& button = find<QAbstractButton>(buttonName);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {10, button.height() / 2});
    settle();
}

void WindowDriver::pick(const QString& buttonName, const QString& actionName) {
    click(buttonName);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QAction* action = menu ? menu->findChild<QAction*>(actionName) : nullptr;
    if (!action)
        throw std::runtime_error("no menu offers " + actionName.toStdString());
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    settle();
}

void WindowDriver::type(const QString& key, const QString& text) {
    auto& box = find<QLineEdit>(key);
    box.setFocus();
    QTest::keySequence(&box, QKeySequence::SelectAll);
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Return);
    settle();
}

void WindowDriver::shortcut(const QString& keys) {
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window))
        throw std::runtime_error("the window is not active");
    QTest::keySequence(&m_window, QKeySequence(keys));
    settle();
}

void WindowDriver::trigger(const QString& actionName) {
    m_window.findChild<QAction*>(actionName)->trigger();
    settle();
}

QPoint WindowDriver::handleOf(const QSlider& slider, int position) {
    constexpr int handleWidth = 18;
    return {handleWidth / 2 + qRound(1.0 * position / std::max(1, slider.maximum()) * (slider.width() - handleWidth)),
            slider.height() / 2};
}

void WindowDriver::moveTo(QWidget& widget, const QPoint& place) {
    QTest::mouseMove(m_window.windowHandle(), widget.mapTo(&m_window, place));
}

void WindowDriver::press(QWidget& widget, const QPoint& place) {
    QTest::mousePress(m_window.windowHandle(), Qt::LeftButton, {}, widget.mapTo(&m_window, place));
}

void WindowDriver::release(QWidget& widget, const QPoint& place) {
    QTest::mouseRelease(m_window.windowHandle(), Qt::LeftButton, {}, widget.mapTo(&m_window, place));
}

void WindowDriver::drag(QWidget& widget, const QPoint& from, const QPoint& to) {
    press(widget, from);
    for (int step = 1; step <= 5; ++step)
        moveTo(widget, from + (to - from) * step / 5.0);
    release(widget, to);
    settle();
}

void WindowDriver::typeFileName(const QString& path) {
    const auto dialogs = m_window.findChildren<QFileDialog*>();
    const auto open = std::ranges::find_if(dialogs, &QWidget::isVisible);
    if (open == dialogs.end())
        throw std::runtime_error("no file dialog is open");
    auto* name = (*open)->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    QCoreApplication::processEvents();
}

void WindowDriver::chooseFile(const QString& path) {
    typeFileName(path);
    settle();
}

void WindowDriver::drop(const QString& path) {
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(path)});
    const QPoint place = m_window.rect().center();
    QDragEnterEvent enter(place, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &enter);
    QDropEvent event(place, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &event);
    settle();
}

void WindowDriver::choose(const QString& boxName, int index) {
    auto& box = find<QComboBox>(boxName);
    for (int step = 0; step < box.count() && box.currentIndex() != index; ++step)
        QTest::keyClick(&box, box.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
    settle();
}

void WindowDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(m_window.windowHandle(), key, modifiers);
    settle();
}

void WindowDriver::confirm() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (!dialog)
        throw std::runtime_error("no dialog is open");
    QTest::keyClick(dialog, Qt::Key_Return);
    settle();
}

QString WindowDriver::question() {
    const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    return box ? box->text() : QString();
}

void WindowDriver::answer(const QString& label) {
    for (QAbstractButton* button : m_window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&') == label) {
            QTest::mouseClick(button, Qt::LeftButton);
            settle();
            return;
        }
    }
    throw std::runtime_error("no visible button " + label.toStdString());
}

} // namespace fitlab::test
