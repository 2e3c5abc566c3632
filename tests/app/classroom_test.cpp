#include "app/lessons/progress_folder.h"
#include "core/formats/demos.h"
#include "core/formats/lesson_file.h"
#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/labs/lab.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"
#include "widgets/report/progress_strip.h"

#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QSettings>

namespace fitlab::test {

class ClassroomTest : public QObject {
    Q_OBJECT

    static QString textOf(WindowDriver& user, const QString& label) { return user.find<QLabel>(label).text(); }

    static void play(WindowDriver& user, const QString& id, int step) {
        user.window().lessons().player().play(lessonNamed(id), step - 1);
        user.settle();
    }

private slots:
    void cleanup() {
        QSettings().clear();
        forgetAllProgress();
    }

    void aGoalIsCheckedOnLiveResults() {
        WindowDriver user;
        user.trigger("lesson-overfitting");
        user.click("lesson-next");
        QVERIFY(user.isShown("model.degree") && !user.isShown("data.n") && !user.isShown("errors"));
        user.click("lesson-action");
        QCOMPARE(textOf(user, "feedbackTitle"), "Hint");
        user.type("model.degree", "0");
        QCOMPARE(textOf(user, "feedbackTitle"), "Not yet");
        VERIFY_MENTIONS(textOf(user, "feedbackText"), "Hint: Degree 2");
        user.type("model.degree", "3");
        QCOMPARE(textOf(user, "feedbackTitle"), "Goal reached");
        VERIFY_MENTIONS(textOf(user, "feedbackText"), "Degree 3");
    }

    void aQuestionHidesItsOutcomeUntilItIsRevealed() {
        WindowDriver user;
        play(user, "overfitting", 3);
        QCOMPARE(user.headline(), "Predict first");
        user.click("choice-1");
        user.click("lesson-next");
        QCOMPARE(textOf(user, "feedbackTitle"), "Not quite");
        VERIFY_MENTIONS(textOf(user, "feedbackText"), evaluateFully(user.scene()).scores[1].text);
        QCOMPARE(user.headline(), "Overfitting");
    }

    void aSketchStaysBesideTheOutcome() {
        WindowDriver user;
        play(user, "overfitting", 4);
        user.drag(user.plot("errors"), user.pixelOf("errors", 1, 0.2), user.pixelOf("errors", 12, 0.2));
        const PointList sketch = user.scene().sketch;
        QCOMPARE_GT(sketch.size(), 3U);
        VERIFY_NEAR(sketch.front()[1], 0.2, 0.02);
        user.click("lesson-next");
        QVERIFY(user.scene().sketch == sketch && user.scene().model.degree == 14);
    }

    void progressIsRemembered() {
        QString text;
        {
            WindowDriver user;
            play(user, "features", 3);
            text = textOf(user, "lessonText");
        }
        WindowDriver user;
        user.trigger("lesson-features");
        QCOMPARE(textOf(user, "lessonText"), text);
    }

    void theVerdictWaitsUntilAGoalIsReached() {
        WindowDriver user;
        play(user, "validation", 3);
        QCOMPARE(user.headline(), "Your turn");
        QVERIFY(!user.isShown("adopt-best") && !user.isShown("adopt-1se"));
        user.type("model.degree", "2");
        QCOMPARE(user.headline(), evaluateFully(user.scene()).verdict.value_or(Verdict()).headline);
        QVERIFY(user.isShown("adopt-best"));
    }

    void aSkippedStepIsNotDone() {
        WindowDriver user;
        user.trigger("lesson-classification");
        // The first step is read, two questions are revealed without an answer, and two goals are skipped.
        for (int press = 0; press < 7; ++press)
            user.click("lesson-next");
        QCOMPARE(user.find<QProgressBar>("lesson-progress").value(), 1);
        for (const char* button : {"choice-1", "lesson-next", "lesson-next"})
            user.click(button);
        VERIFY_MENTIONS(user.message(), "2 of the 6");
        user.answer("Go to step 2");
        for (const char* button : {"choice-1", "lesson-next", "lesson-next", "choice-1", "lesson-next", "lesson-next"})
            user.click(button);
        user.type("model.degree", "2");
        user.click("lesson-next");
        user.type("model.lambda", "0.1");
        // The last question has been answered, and is not asked again.
        for (int press = 0; press < 2; ++press)
            user.click("lesson-next");
        VERIFY_MENTIONS(user.message(), "finished");
    }

    void progressFromRelease1IsKept() {
        QSettings().setValue("lessons/30f298bc2f747008/step", 2);
        QSettings().setValue("lessons/1a57ad560d7a4291/finished", true);
        WindowDriver user;
        QVERIFY(!user.isShown("start-here"));
        user.trigger("lesson-features");
        QCOMPARE(textOf(user, "lessonText"), lessonNamed("features").steps[2].text);
        QCOMPARE(user.find<QProgressBar>("lesson-progress").value(), 2);
        user.trigger("lesson-overfitting");
        QCOMPARE(user.find<QProgressBar>("lesson-progress").value(), std::ssize(lessonNamed("overfitting").steps));
    }

    void startHereIsOfferedUntilItIsUsedOrDismissed() {
        for (const QString button : {"start-here", "dismiss-invitation"}) {
            cleanup();
            {
                WindowDriver user;
                user.click(button);
                QCOMPARE(user.isShown("lessonText"), button == "start-here");
                user.shortcut("Ctrl+W");
                QVERIFY(user.isShown("labList") && !user.isShown("start-here"));
            }
            QVERIFY(!WindowDriver().isShown("start-here"));
        }
    }

    void undoStopsWhereTheStepBegan() {
        WindowDriver user;
        play(user, "overfitting", 2);
        const Scene start = user.scene();
        user.type("model.degree", "3");
        for (int press = 0; press < 3; ++press)
            user.click("undo");
        QVERIFY(user.scene() == start && user.isShown("lessonText"));
        VERIFY_MENTIONS(user.message(), "leave the lesson");
    }

    void anotherScenePausesTheLessonWhereItIs() {
        WindowDriver user;
        play(user, "overfitting", 4);
        user.drag(user.plot("errors"), user.pixelOf("errors", 1, 0.2), user.pixelOf("errors", 12, 0.2));
        const Scene sketched = user.scene();
        for (const bool byUndo : {false, true}) {
            user.trigger("demo-ridge");
            QVERIFY(!user.isShown("lessonText") && user.showsFreshResult());
            VERIFY_MENTIONS(textOf(user, "noticeText"), "step 4");
            byUndo ? user.click("undo") : user.answer("Go back to the lesson");
            QVERIFY(user.scene() == sketched && user.isShown("lessonText") && !user.isShown("notice"));
            QCOMPARE(user.headline(), "Predict first");
        }
        user.trigger("demo-ridge");
        user.answer("Leave the lesson");
        user.click("undo");
        QVERIFY(!user.isShown("lessonText") && !user.isShown("notice"));
    }

    void pointsFromBeforeALessonAreKeptAndThoseOfItsStepsAreNot() {
        WindowDriver user;
        for (const int step : {1, 2}) {
            QTest::mouseClick(&user.plot("fit"), Qt::LeftButton, {}, user.plot("fit").rect().center() - QPoint(0, 90));
            QVERIFY(user.window().document().present().hasUnsavedPoints());
            play(user, "overfitting", step);
        }
        QCOMPARE(user.window().document().history().setAside().size(), 1U);
    }

    void theChallengeGivesOneLookAndCanBeReplayed() {
        WindowDriver user;
        user.trigger("lesson-challenge");
        const QString mystery = user.scene().data.formula;
        user.type("model.degree", "4");
        user.click("lesson-next");
        VERIFY_MENTIONS(textOf(user, "feedbackTitle"), "of 100");
        QVERIFY(!user.isShown("model.degree"));
        user.click("lesson-action");
        QVERIFY(user.scene().data.formula != mystery && !user.scene().own<ValidationOptions>().testRevealed);
    }

    void aLessonIsPresentedWithKeysAlone() {
        WindowDriver user;
        user.trigger("lesson-overfitting");
        user.key(Qt::Key_F5);
        QVERIFY(user.window().isFullScreen() && !user.window().menuBar()->isVisible());
        user.key(Qt::Key_PageDown);
        user.key(Qt::Key_Plus);
        QCOMPARE(textOf(user, "feedbackTitle"), "Goal reached");
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_2, Qt::Key_PageDown})
            user.key(key);
        QCOMPARE(textOf(user, "feedbackTitle"), "Right");
        const Scene before = user.scene();
        for (const Qt::Key key : {Qt::Key_T, Qt::Key_S, Qt::Key_N, Qt::Key_P})
            user.key(key);
        QVERIFY(user.scene().show.truth != before.show.truth && user.scene().show.test != before.show.test);
        QVERIFY(user.scene().seed != before.seed && user.scene().pins.size() == before.pins.size() + 1);
        user.key(Qt::Key_Escape);
        QVERIFY(!user.window().isFullScreen());
    }

    void progressNeverWidensTheWindow() {
        WindowDriver user;
        const int least = user.window().minimumSizeHint().width();
        const WindowParts parts = user.window().parts();
        for (ProgressStrip* strip : {parts.jobs.progressStrip(), parts.presenter.progressStrip()})
            strip->showStopped();
        QCoreApplication::processEvents();
        QCOMPARE(user.window().minimumSizeHint().width(), least);
    }

    void aLecturerMakesALessonWithoutProgramming() {
        const ScratchFolder folder;
        WindowDriver user;
        for (const char* demo : {"ridge", "lasso"}) {
            user.trigger(QString("demo-") + demo);
            user.shortcut("Ctrl+K");
            auto& caption = user.find<QPlainTextEdit>("step-caption");
            QTest::keySequence(&caption, QKeySequence::SelectAll);
            QTest::keyClicks(&caption, QString("<b>") + demo);
        }
        user.pick("step-menu", "step-up");
        user.click("save-lesson");
        user.chooseFile(folder.filePath("mine.fitlesson"));
        WindowDriver student;
        student.drop(folder.filePath("mine.fitlesson"));
        QCOMPARE(textOf(student, "lessonText"), "<b>lasso");
        student.click("lesson-next");
        QVERIFY(student.scene() == demoNamed("ridge"));
    }

    void theGalleryIsSearched() {
        WindowDriver user;
        user.shortcut("Ctrl+G");
        QCOMPARE(user.find<QListWidget>("gallery").count(), std::ssize(demos()));
        user.type("search", "TRUNK");
        QVERIFY(user.scene() == demoNamed("elephant"));
    }

    void aPointIsMovedWithKeys() {
        WindowDriver user;
        user.settle();
        for (const Qt::Key key : {Qt::Key_F6, Qt::Key_Period})
            user.key(key);
        QVERIFY(user.plot("fit").hasFocus() && !user.scene().data.points);
        user.key(Qt::Key_Up);
        QVERIFY(user.scene().data.points && user.showsFreshResult());
    }
};

FITLAB_SUITE(ClassroomTest)

} // namespace fitlab::test

#include "classroom_test.moc"
