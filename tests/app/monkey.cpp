#include "tests/app/monkey.h"

#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "widgets/controls/parameter_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QRegularExpression>
#include <QSlider>

namespace fitlab::test {

Monkey::Monkey(WindowDriver& user, quint32 seed) : m_user(user), m_random(seed) {
    // A button's menu runs an event loop of its own until it is closed.
    m_menuCloser.callOnTimeout([this] { leavePopups(); });
    m_menuCloser.start(30);
}

void Monkey::leavePopups() {
    while (const QPointer<QWidget> popup = QApplication::activePopupWidget()) {
        MainWindow& window = m_user.window();
        const QPoint margin(1, window.height() - 2);
        // Not m_random, whose course must not depend on when the timer fires.
        if (++m_popupsLeft % 2 == 0 || popup->geometry().contains(window.mapToGlobal(margin)))
            QTest::keyClick(window.windowHandle(), Qt::Key_Escape);
        else
            QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, margin);
        requireGone(popup);
    }
}

void Monkey::leaveDialogs() {
    const auto isOpenDialog = [](QWidget* widget) { return widget->isVisible() && qobject_cast<QDialog*>(widget); };
    for (;;) {
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto open = std::ranges::find_if(windows, isOpenDialog);
        if (open == windows.end())
            return;
        const QPointer<QWidget> dialog = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : *open;
        QTest::keyClick(dialog->windowHandle(), Qt::Key_Escape);
        requireGone(dialog);
    }
}

void Monkey::requireGone(QWidget* left) {
    if (!left || !left->isVisible())
        return;
    note(QString("trapped in %1 %2").arg(left->metaObject()->className(), left->objectName()));
    m_wasTrapped = true;
    // So that the test lives to report it.
    left->hide();
}

void Monkey::note(const QString& action) {
    m_trail = m_trail.mid(m_trail.size() < 30 ? 0 : 1) << action;
}

template <class Widget>
Widget* Monkey::anyShown() {
    std::vector<Widget*> shown;
    for (QWidget* widget : m_user.window().centralWidget()->findChildren<QWidget*>()) {
        if (auto* found = dynamic_cast<Widget*>(widget); found && found->isVisible() && found->isEnabled())
            shown.push_back(found);
    }
    return shown.empty() ? nullptr : shown[below(std::ssize(shown))];
}

void Monkey::moveSlider() {
    const QPointer slider = anyShown<QSlider>();
    if (!slider)
        return;
    const int position = std::array{0, slider->maximum(), below(slider->maximum() + 1)}[std::min(2, below(5))];
    note(QString("%1 to %2").arg(slider->accessibleName()).arg(position));
    QTest::mousePress(slider, Qt::LeftButton, {}, WindowDriver::handleOf(*slider, slider->value()));
    QTest::mouseMove(slider, WindowDriver::handleOf(*slider, position));
    QTest::mouseRelease(slider, Qt::LeftButton, {}, WindowDriver::handleOf(*slider, position));
}

void Monkey::clickButton() {
    const QPointer button = anyShown<QAbstractButton>();
    // The gallery computes every demonstration.
    if (!button || (button->objectName() == "open-gallery" && below(20) > 0))
        return;
    note("click " + button->objectName() + ' ' + button->text());
    const QPoint place(10, button->height() / 2);
    QTest::mousePress(button, Qt::LeftButton, {}, place);
    // Its card may have gone while its menu was open.
    if (button)
        QTest::mouseRelease(button, Qt::LeftButton, {}, place);
}

void Monkey::chooseFromList() {
    if (auto* box = anyShown<QComboBox>()) {
        note("list " + box->accessibleName());
        QTest::keyClick(box, std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_End}[below(3)]);
    }
}

void Monkey::touchPlot() {
    const QPointer plot = anyShown<PlotView>();
    if (!plot || plot->size().isEmpty())
        return;
    const QPoint from = placeIn(*plot);
    const QPoint to = below(3) == 0 ? from : placeIn(*plot) * 1.04 - plot->rect().center() * 0.04;
    const int kind = below(8);
    note(QString("touch %1 %2").arg(plot->objectName()).arg(kind));
    if (kind == 0) {
        QWheelEvent wheel(from, plot->mapToGlobal(from), {}, {0, 120 * (below(21) - 10)}, {}, {}, {}, false);
        QCoreApplication::sendEvent(plot, &wheel);
        return;
    }
    const Qt::MouseButton button = kind == 1 ? Qt::RightButton : Qt::LeftButton;
    QWindow* window = m_user.window().windowHandle();
    const QPoint origin = plot->mapTo(&m_user.window(), QPoint());
    QTest::mousePress(window, button, {}, origin + from);
    QTest::mouseMove(window, origin + (from + to) / 2);
    QTest::mouseMove(window, origin + to);
    QTest::mouseRelease(window, button, {}, origin + to);
}

void Monkey::pressKey() {
    static const QStringList keys =
        QString("Ctrl+Z Ctrl+Z Ctrl+Y PgDown PgDown PgDown PgUp Left Right Up Down F6 . Del "
                "Tab N P T S A C E H D X L B Return 1 2 + Esc Esc Ctrl+L Ctrl+W")
            .split(' ');
    const QString& key = keys[below(keys.size())];
    note(key);
    QTest::keySequence(m_user.window().windowHandle(), QKeySequence(key));
}

void Monkey::runCommand() {
    static const QRegularExpression unwanted(
        "^(|quit|about|gallery|handout|.*link.*|qr-code|export-.*|open.*|save.*)$");
    const QList<QAction*> actions = m_user.window().findChildren<QAction*>();
    QAction* action = actions[below(actions.size())];
    if (unwanted.match(action->objectName()).hasMatch())
        return;
    note(action->objectName());
    action->trigger();
}

void Monkey::resizeWindow() {
    note("resize");
    m_user.window().resize(300 + below(1300), 200 + below(800));
}

void Monkey::useFile() {
    const int kind = below(3);
    note(QString("file %1").arg(kind));
    tidyUp();
    if (kind == 0) {
        const QString path = m_folder.filePath("scene.fitlab");
        const QByteArray json = sceneToJson(m_user.scene());
        writeFile(path, below(3) == 0 ? json.left(below(json.size())) : json);
        m_user.drop(path);
    } else if (kind == 1) {
        QByteArray text = "a,b,c\n";
        for (int row = below(30); row >= 0; --row)
            text += QString("%1,%2,%3\n").arg(below(9)).arg(below(2000) / 7.0).arg(below(2)).toUtf8();
        writeFile(m_folder.filePath("table.csv"), text);
        m_user.drop(m_folder.filePath("table.csv"));
        m_user.confirm();
    } else {
        m_user.trigger(below(2) == 0 ? "export-plot" : "export-lab");
        if (!QApplication::activeModalWidget())
            return;
        m_user.choose("export-format", below(4));
        m_user.confirm();
        m_user.chooseFile(m_folder.filePath(QString::number(m_random.generate())));
    }
}

void Monkey::act() {
    const std::array<std::pair<void (Monkey::*)(), int>, 8> shares{{{&Monkey::moveSlider, 56},
                                                                    {&Monkey::clickButton, 30},
                                                                    {&Monkey::chooseFromList, 8},
                                                                    {&Monkey::touchPlot, 36},
                                                                    {&Monkey::pressKey, 44},
                                                                    {&Monkey::runCommand, 22},
                                                                    {&Monkey::resizeWindow, 3},
                                                                    {&Monkey::useFile, 1}}};
    int lot = below(200);
    (this->*std::ranges::find_if(shares, [&lot](const auto& share) { return (lot -= share.second) < 0; })->first)();
    QCoreApplication::processEvents();
    leavePopups();
    leaveDialogs();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (!m_user.window().isActiveWindow())
        m_user.window().activateWindow();
}

void Monkey::tidyUp() {
    m_user.window().lessons().player().stop();
    for (const char* tool : {"hide-verdict", "pen"})
        m_user.window().findChild<QAction*>(tool)->setChecked(false);
    for (auto* button : m_user.window().findChildren<QAbstractButton*>("play")) {
        if (button->isChecked())
            button->click();
    }
    Presenter& presenter = m_user.window().parts().presenter;
    presenter.withFinalReport([](const Report&) {});
    // Some scenes take minutes. Backing out of them also shows that their work can be cancelled.
    Document& document = m_user.window().document();
    while (!QTest::qWaitFor([this] { return m_user.window().isSettled(); }, 1000) && document.history().previous())
        document.undo();
    m_user.window().labView().grid().resetZoom();
}

} // namespace fitlab::test
