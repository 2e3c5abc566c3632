#include "app/lessons/progress_folder.h"
#include "core/formats/lesson_file.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>

namespace fitlab::test {

class KeepingAnswersTest : public QObject {
    Q_OBJECT

    enum { Choice = 1, Number, Drawing, Reach, Essay };

    static Lesson lessonOfFormat(int format) {
        return lessonNamed(QString(FITLAB_SOURCE_DIR "/tests/data/format-%1/every-kind.fitlesson").arg(format));
    }

    static void open(WindowDriver& user, int step, const Lesson& lesson = lessonOfFormat(3)) {
        user.window().lessons().player().play(lesson, step);
        user.settle();
    }

    static QString shown(WindowDriver& user, const QString& label) { return user.find<QLabel>(label).text(); }
    static QPlainTextEdit& essay(WindowDriver& user) { return user.find<QPlainTextEdit>("answer-words"); }
    static void draw(WindowDriver& user) {
        user.drag(user.plot("fit"), user.pixelOf("fit", 1, 2), user.pixelOf("fit", 3, 9));
    }

    static QString stored(int step, const Lesson& lesson = lessonOfFormat(3), const QString& path = {}) {
        return LessonProgress::ofStudent(lesson, path).responseTo(step).given;
    }

    static void store(int step, const QString& given, const Lesson& lesson, const QString& path = {}) {
        LessonProgress progress = LessonProgress::ofStudent(lesson, path);
        progress.setResponse(step, {given, {}, true});
        progress.sync();
    }

    static QByteArray allRecords() {
        QByteArray bytes;
        for (const QFileInfo& file : QDir(progressFolder()).entryInfoList(QDir::Files))
            bytes += readFile(file.filePath());
        return bytes;
    }

    /// Written by release 2 itself.
    static void useSettingsOfRelease2() {
        const QSettings released(FITLAB_SOURCE_DIR "/tests/data/release-2/answers.conf", QSettings::IniFormat);
        QSettings settings;
        for (const QString& key : released.allKeys())
            settings.setValue(key, released.value(key));
    }

private slots:
    void cleanup() {
        QFile::remove(progressFolder());
        forgetAllProgress();
    }

    void theAnswersOfRelease2AreCarriedOver() {
        useSettingsOfRelease2();
        const LessonProgress progress = LessonProgress::ofStudent(lessonNamed("overfitting"));
        QVERIFY(progress.place() == 7 && progress.doneCount() == 6);
        QCOMPARE(progress.responseTo(1).scene->model.degree, 3);
        QVERIFY(progress.responseTo(2) == (Response{"Degree 2", {}, true}));
        QVERIFY(!progress.responseTo(3).scene->sketch.empty());
        QCOMPARE(progress.responseTo(7).given, "It learned the noise, so new points are missed.");
        QCOMPARE(LessonProgress::ofStudent(lessonNamed("challenge")).bestScore(), 51);
        QVERIFY(LessonProgress::ofStudent(lessonNamed("splines")).isDone(1));
        QVERIFY(LessonProgress::ofStudent(lessonOfFormat(2)).responseTo(3).isDraft);

        Lesson edited = withIds(lessonOfFormat(2));
        edited.title = "Another title";
        edited.steps[0].text += " Guess.";
        edited.steps.insert(edited.steps.begin(), Step{"Welcome", {}});
        QCOMPARE(stored(1, edited) + '|' + stored(3, edited), "2.8|The mean ignores x.");
        LessonProgress::ofStudent(edited).forget();
        QCOMPARE(stored(3, edited) + stored(2, lessonOfFormat(2)), "");
    }

    void anOlderFileIsKnownAfterCorrectionsAndApartFromItsTwin() {
        const ScratchFolder folder;
        const QString path = folder.fileWith("a.fitlesson", "");
        const QString otherPath = folder.fileWith("b.fitlesson", "");
        Lesson lesson = lessonOfFormat(2);
        store(2, "mine", lesson, path);
        QCOMPARE(stored(2, lesson, otherPath), "mine");

        Lesson twin = lesson;
        twin.steps[1].text = twin.steps[3].text = "Something else";
        QCOMPARE(stored(2, twin, otherPath), "");
        store(2, "the twin's", twin, otherPath);

        lesson.title = lesson.steps[0].text = "Corrected";
        QCOMPARE(stored(2, lesson, path), "mine");
        store(0, "3", lesson, path);
        Lesson saved = withIds(lesson);
        saved.steps[0].text += " again";
        QCOMPARE(stored(2, saved, folder.fileWith("c.fitlesson", "")), "mine");
        QCOMPARE(stored(2, twin, otherPath), "the twin's");
    }

    void lessonsWithOtherIdsShareNothing() {
        Lesson lesson = lessonOfFormat(3);
        store(Essay, "mine", lesson);
        lesson.id = "other";
        QCOMPARE(stored(Essay, lesson), "");
    }

    void aCorrectedChoiceStaysRightAndAChangedQuestionKeepsItsAnswer() {
        Lesson lesson = lessonOfFormat(3);
        store(Choice, "It vanishes", lesson);
        store(Essay, "More weights", lesson);
        std::get<Question>(lesson.steps[Choice].task).choices[1] = "It falls to 0";
        lesson.steps[Essay].text = "What is noise?";
        WindowDriver user;
        open(user, Choice, lesson);
        QCOMPARE(shown(user, "feedbackTitle"), "Right");
        open(user, Essay, lesson);
        QCOMPARE(essay(user).toPlainText(), "");
        VERIFY_MENTIONS(shown(user, "otherAnswers"), "earlier version of this question: More weights");
        QTest::keyClicks(&essay(user), "Scatter");
        user.click("lesson-next");
        user.shortcut("Ctrl+W");
        QCOMPARE(stored(Essay, lesson) + '|' + stored(Essay), "Scatter|More weights");
    }

    void lookingBackShowsEachAnswerAndChangesNothing() {
        WindowDriver user;
        open(user, Choice);
        for (const char* button : {"choice-1", "lesson-next", "lesson-next"})
            user.click(button);
        user.type("answer-number", "2.80");
        user.click("lesson-next");
        draw(user);
        const PointList sketch = user.scene().sketch;
        for (int press = 0; press < 2; ++press)
            user.click("lesson-next");
        user.type("model.degree", "2");
        user.click("lesson-next");
        user.type("model.degree", "3");
        QTest::keyClicks(&essay(user), "More weights");
        user.click("lesson-next");
        for (const char* button : {"lesson-back", "lesson-next"})
            user.click(button);
        const QByteArray before = allRecords();
        QVERIFY(essay(user).toPlainText() == "More weights" && user.scene().model.degree == 3);

        user.type("model.degree", "0");
        user.click("lesson-back");
        QCOMPARE(shown(user, "feedbackText"), "Degree 2 does it.");
        user.type("model.degree", "4");
        user.click("lesson-back");
        QVERIFY(user.scene().sketch == sketch);
        user.click("lesson-back");
        QVERIFY(user.find<QLineEdit>("answer-number").text() == "2.80" && shown(user, "feedbackTitle") == "Right");
        user.click("lesson-restart");
        user.type("answer-number", "2.8");
        user.click("lesson-back");
        QVERIFY(user.find<QAbstractButton>("choice-1").isChecked() && shown(user, "feedbackTitle") == "Not quite");
        for (int step = Choice; step < Essay; ++step)
            user.click("lesson-next");
        for (const char* button : {"lesson-action", "lesson-next", "lesson-restart", "lesson-next"})
            user.click(button);
        user.shortcut("Ctrl+W");
        QCOMPARE(allRecords(), before);
    }

    void whatWasNotYetRevealedIsKept() {
        PointList sketch;
        {
            WindowDriver user;
            open(user, Choice);
            user.click("choice-3");
            open(user, Number);
            QTest::keyClicks(&user.find<QLineEdit>("answer-number"), "2.");
            open(user, Drawing);
            draw(user);
            sketch = user.scene().sketch;
        }
        WindowDriver user;
        open(user, Choice);
        QVERIFY(user.find<QAbstractButton>("choice-3").isChecked() && user.headline() == "Predict first");
        open(user, Number);
        QCOMPARE(user.find<QLineEdit>("answer-number").text(), "2.");
        open(user, Drawing);
        QVERIFY(!sketch.empty() && user.scene().sketch == sketch && user.headline() == "Predict first");
    }

    void aSecondWindowErasesNoEssay() {
        WindowDriver first;
        open(first, Essay);
        WindowDriver second;
        open(second, Essay);
        QTest::keyClicks(&essay(first), "one");
        first.window().lessons().player().keeper().save();
        second.click("lesson-next");
        QTRY_VERIFY(second.isShown("answer-words"));
        QCOMPARE(essay(second).toPlainText(), "one");
        QTest::keyClicks(&essay(first), " two");
        first.window().lessons().player().keeper().save();
        QTest::keyClicks(&essay(second), " three");
        QTRY_VERIFY(second.isShown("otherAnswers"));
        VERIFY_MENTIONS(shown(second, "otherAnswers"), "one two");
        QCOMPARE(stored(Essay), "one three");
    }

    void answersThatCannotBeSavedAreAnnouncedAndLastAsLongAsTheWindow() {
        QDir().mkpath(QFileInfo(progressFolder()).path());
        writeFile(progressFolder(), "in the way");
        WindowDriver user;
        open(user, Essay);
        QTest::keyClicks(&essay(user), "mine");
        VERIFY_MENTIONS(shown(user, "noticeText"), "cannot be saved");
        user.trigger("lesson-features");
        open(user, Essay);
        QCOMPARE(essay(user).toPlainText(), "mine");
        QFile::remove(progressFolder());
        user.click("lesson-back");
        QVERIFY(!user.isShown("notice") && stored(Essay) == "mine");
    }

    void forgettingAsksAndDefaultsToThisLesson() {
        store(Essay, "mine", lessonOfFormat(3));
        store(2, "other", lessonOfFormat(2));
        WindowDriver user;
        user.trigger("forget-progress");
        VERIFY_MENTIONS(WindowDriver::question(), "in all lessons");
        user.confirm();
        open(user, Essay);
        QCOMPARE(essay(user).toPlainText(), "mine");
        user.trigger("forget-progress");
        user.confirm();
        QVERIFY(!user.isShown("answer-words"));
        QCOMPARE(stored(Essay) + stored(2, lessonOfFormat(2)), "other");
        user.trigger("forget-progress");
        user.answer("In all lessons");
        QCOMPARE(stored(2, lessonOfFormat(2)), "");
    }

    void presentingAndTryingNeitherReadNorWrite() {
        store(Choice, "It rises", lessonOfFormat(3));
        WindowDriver user;
        open(user, Choice);
        const QByteArray before = allRecords();
        const auto playOn = [&] {
            user.settle();
            QVERIFY(user.headline() == "Predict first" && !user.find<QAbstractButton>("choice-1").isChecked());
            user.click("choice-2");
            while (user.window().lessons().player().lesson() && !user.isShown("end-slide"))
                user.key(Qt::Key_PageDown);
        };
        user.key(Qt::Key_F5);
        playOn();
        user.shortcut("Ctrl+W");
        user.key(Qt::Key_F5);
        user.window().lessons().player().tryOut(lessonOfFormat(3), Choice);
        playOn();
        QCOMPARE(user.message(), "That was the last step.");
        QCOMPARE(allRecords(), before);
    }
};

FITLAB_SUITE(KeepingAnswersTest)

} // namespace fitlab::test

#include "keeping_answers_test.moc"
