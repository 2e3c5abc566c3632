#include "core/figure/figure_numbers.h"
#include "core/formats/demos.h"
#include "core/formats/lesson_file.h"
#include "core/labs/lab.h"
#include "tests/app/tab_walk.h"
#include "tests/app/window_driver.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"
#include "widgets/access/screen_reader.h"
#include "widgets/controls/fold.h"

namespace fitlab::test {

/// The window without sight or a mouse.
class AccessTest : public QObject {
    Q_OBJECT

    static inline QStringList announced;

    static QString faultsIn(QWidget& window, const QString& place) {
        const QStringList faults = faultsOnTabWalk(window);
        return faults.empty() ? QString() : place + ":\n    " + faults.join("\n    ") + '\n';
    }

    void startListening() {
        hasScreenReader();
        QAccessible::setActive(true);
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Show && watched->parent() && watched->parent()->objectName() == "announcements")
            announced << QAccessible::queryAccessibleInterface(watched)->text(QAccessible::Name);
        return false;
    }

    /// The first announcement that has these words. Those up to it are then forgotten.
    static QString heard(const QString& words) {
        if (!QTest::qWaitFor([&] { return !announced.filter(words).empty(); }, 60'000))
            throw std::runtime_error((words + " was not said, but: " + announced.join(" | ")).toStdString());
        QString found = announced.filter(words).front();
        announced.remove(0, announced.indexOf(found) + 1);
        return found;
    }

    static void press(WindowDriver& user, std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys)
            user.key(key);
    }

    static QString descriptionOf(QWidget& widget) {
        return QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Description);
    }

private slots:
    void cleanup() {
        qApp->removeEventFilter(this);
        QAccessible::setActive(false);
        announced.clear();
        QSettings().clear();
    }

    void everyLab() {
        WindowDriver user;
        user.window().resize(1366, 768);
        QString faults;
        for (const Lab& lab : labs()) {
            user.trigger(lab.id);
            for (QPushButton* heading : user.window().findChildren<QPushButton*>()) {
                if (heading->property("folds").toBool() && heading->isVisible() && !heading->isChecked())
                    heading->click();
            }
            user.settle();
            faults += faultsIn(user.window(), lab.id);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void everyLessonStep() {
        WindowDriver user;
        QString faults;
        for (const BuiltInLesson& each : builtInLessons()) {
            for (int step = 0; step < std::ssize(each.lesson.steps); ++step) {
                user.window().lessons().player().play(each.lesson, step);
                user.settle();
                faults += faultsIn(user.window(), QString("%1 %2").arg(each.id).arg(step + 1));
                if (!each.lesson.steps[step].question() || each.lesson.steps[step].asksToExplain())
                    continue;
                for (const Figure& figure : user.window().labView().grid().shownFigures()) {
                    for (const NumberTable& table : numbersOf(figure))
                        QVERIFY(!table.layer || !seriesOf(figure.layers[*table.layer]).isSecret);
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void everyDialogAndPane_data() {
        QTest::addColumn<QStringList>("commands");
        for (const char* commands :
             {"gallery", "export-plot", "show-guide", "show-shortcuts", "show-glossary", "about", "show-numbers",
              "paste-cells", "show-rows", "copy-link", "open-link", "add-to-lesson", "mark",
              "lesson-overfitting save-answers", "lesson-overfitting forget-progress",
              "lesson-overfitting edit-this-lesson", "lesson-overfitting new", "present",
              "lesson-overfitting present next-step next-step"})
            QTest::newRow(commands) << QString(commands).split(' ');
    }

    void everyDialogAndPane() {
        QFETCH(QStringList, commands);
        QApplication::clipboard()->setText("x\tkind\ty\n1\ta\t2\n2\tb\t3\n3\ta\t5\n4\tb\t4\n");
        WindowDriver user;
        user.window().resize(1366, 768);
        for (const QString& command : commands)
            user.trigger(command);
        const auto dialogs = user.window().findChildren<QDialog*>();
        const auto open = std::ranges::find_if(dialogs, &QWidget::isVisible);
        QWidget& window = open == dialogs.end() ? static_cast<QWidget&>(user.window()) : **open;
        QString faults = faultsIn(window, "at first");
        for (QTabWidget* tabs : window.findChildren<QTabWidget*>()) {
            for (int page = 1; page < tabs->count(); ++page) {
                tabs->setCurrentIndex(page);
                faults += faultsIn(window, tabs->tabText(page));
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void theEditorWithEveryKindOfStep() {
        WindowDriver user;
        user.window().resize(1366, 768);
        user.window().lessons().authoring().editCopyOf(
            lessonNamed(FITLAB_SOURCE_DIR "/tests/data/format-3/every-kind.fitlesson"));
        auto& steps = user.find<QListWidget>("lesson-steps");
        QString faults;
        for (int step = 0; step < steps.count(); ++step) {
            steps.setCurrentRow(step);
            user.settle();
            faults += faultsIn(user.window(), QString::number(step + 1));
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void homework() {
        WindowDriver user;
        user.drop(FITLAB_SOURCE_DIR "/tests/data/format-3/homework-students.fitlesson");
        QTRY_VERIFY(QApplication::activeModalWidget());
        QString faults = faultsIn(*QApplication::activeModalWidget(), "the id");
        user.type("line", "s1");
        LessonPlayer& player = user.window().lessons().player();
        for (int step = 0; step < player.page().stepCount; ++step) {
            player.jumpTo(step);
            user.settle();
            faults += faultsIn(user.window(), QString::number(step + 1));
        }
        user.trigger("hand-in");
        faults += faultsIn(*QApplication::activeModalWidget(), "handing in");
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void theFocusStandsOutInEveryTheme() {
        WindowDriver user;
        for (const char* theme : {"dark", "contrast", "light"}) {
            user.trigger(theme);
            for (int stop = 0; stop < 8; ++stop) {
                user.key(Qt::Key_Tab);
                const QWidget& focus = *user.window().focusWidget();
                const int outside = qobject_cast<const PlotView*>(&focus) ? -1 : 2;
                const QPoint edge = focus.mapTo(&user.window(), QPoint(-outside, focus.height() / 2));
                const QColor ring = user.window().grab(QRect(edge, QSize(1, 1))).toImage().pixelColor(0, 0);
                QCOMPARE_GT(std::abs(ring.lightness() - user.window().parts().theme.page.lightness()), 150);
            }
        }
    }

    void aSettledChangeIsToldOnce() {
        startListening();
        WindowDriver user;
        user.settle();
        heard("Lab: Fit.");
        auto& slider = user.find<QSlider>("model.degree");
        slider.setFocus();
        const QPoint end = WindowDriver::handleOf(slider, 14);
        user.press(slider, WindowDriver::handleOf(slider, slider.value()));
        announced.clear();
        for (const int degree : {5, 9, 14}) {
            user.moveTo(slider, WindowDriver::handleOf(slider, degree));
            user.settle();
        }
        user.release(slider, end);
        user.settle();
        QTRY_VERIFY_WITH_TIMEOUT(!announced.empty(), 60'000);
        // The next change shows that nothing more was to come.
        const VerdictBar& bar = user.window().labView().verdictBar();
        const QString told = announced.takeFirst();
        QVERIFY2(told.count("Verdict: ") <= 1 && told.contains(bar.scores().front().text), qPrintable(told));
        user.trigger("bayes");
        QTRY_VERIFY_WITH_TIMEOUT(!announced.empty(), 60'000);
        QVERIFY2(announced.front().startsWith("Lab: Bayes"), qPrintable(announced.front()));
    }

    void nothingIsPutIntoWordsUnasked() {
        WindowDriver user;
        press(user, {Qt::Key_Right, Qt::Key_F6, Qt::Key_Right});
        user.window().toast().inform("Done");
        QVERIFY(!user.window().findChild<QWidget*>("announcements"));
    }

    void arrowsReadASeriesAndChangeNothing() {
        startListening();
        WindowDriver user;
        user.settle();
        const Scene before = user.scene();
        press(user, {Qt::Key_F6, Qt::Key_F6, Qt::Key_Right, Qt::Key_Right});
        const auto tables = numbersOf(user.plot("errors").shownFigure());
        heard(tables[0].reading(1));
        user.key(Qt::Key_Down);
        heard(tables[1].name + ": " + tables[1].reading(1));
        press(user, {Qt::Key_End, Qt::Key_Right});
        heard("No further. " + tables[1].reading(tables[1].rows.size() - 1));
        QVERIFY(user.scene() == before);
        press(user, {Qt::Key_Period, Qt::Key_Right});
        QCOMPARE(user.scene().model.degree, before.model.degree + 1);
        heard(QString("The marker is at %1.").arg(user.scene().model.degree));
        user.key(Qt::Key_Escape);
        QVERIFY(user.plot("errors").hasFocus());
        user.key(Qt::Key_Escape);
        QVERIFY(user.window().labView().hasFocus());
    }

    void pointsAreAddedAndRemovedByKeys() {
        for (const char* lab : {"fit", "classification"}) {
            WindowDriver user;
            user.trigger(lab);
            const auto count = [&user] {
                std::size_t points = 0;
                const Figure figure = user.window().labView().grid().shownFigures().front();
                for (const Layer& layer : figure.layers) {
                    if (const auto* drawn = std::get_if<Points>(&layer); drawn && drawn->remove)
                        points += drawn->x.size();
                }
                return points;
            };
            const std::size_t before = count();
            press(user, {Qt::Key_F6, Qt::Key_Return, Qt::Key_Up, Qt::Key_Return, Qt::Key_Left, Qt::Key_Return});
            QCOMPARE(count(), before + 2);
            press(user, {Qt::Key_Period, Qt::Key_Return, Qt::Key_Delete});
            QCOMPARE(count(), before + 1);
        }
    }

    void aSurfaceIsTurnedAndReadByKeys() {
        startListening();
        WindowDriver user;
        user.trigger("surfaces");
        const Scene before = user.scene();
        press(user, {Qt::Key_F6, Qt::Key_Right});
        QVERIFY(user.scene() != before);
        QVERIFY(descriptionOf(*user.window().focusWidget()).contains("“surface” is lowest"));
        press(user, {Qt::Key_Escape, Qt::Key_Right});
        heard("surface: first input");
    }

    void theTableHoldsThePlotsNumbers() {
        WindowDriver user;
        user.settle();
        press(user, {Qt::Key_F6, Qt::Key_F6, Qt::Key_F7});
        const QAbstractItemModel& model = *user.find<QTableView>("plot-numbers").model();
        const auto training =
            std::ranges::find(user.window().labView().verdictBar().scores(), measures::trainError, &Score::measure);
        const int column = model.headerData(1, Qt::Horizontal) == "training" ? 1 : 2;
        QCOMPARE(model.headerData(column, Qt::Horizontal), "training");
        QCOMPARE(model.index(user.scene().model.degree, column).data(), numberText(training->value, 4));
        user.click("copy-table");
        QCOMPARE(QApplication::clipboard()->text().count('\n'), model.rowCount() + 1);
    }
};

FITLAB_SUITE(AccessTest)

} // namespace fitlab::test

#include "access_test.moc"
