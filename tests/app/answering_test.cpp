#include "app/lessons/progress_folder.h"
#include "core/formats/lesson_file.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"
#include "widgets/exports/handout_pdf.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>

namespace fitlab::test {

/// Questions that take a number or words, from the editor to the PDF that is handed in.
class AnsweringTest : public QObject {
    Q_OBJECT

    static QString labelled(WindowDriver& user, const QString& name) { return user.find<QLabel>(name).text(); }

    static void start(WindowDriver& user, const QString& id, int step) {
        user.window().lessons().player().play(lessonNamed(id), step - 1);
        user.settle();
    }

    /// Wherever the focus is, so that shortcuts have their chance.
    static void typeOn(WindowDriver& user, const QByteArray& text) {
        for (const char letter : text)
            QTest::keyClick(user.window().windowHandle(), letter);
        user.settle();
    }

    static qsizetype pagesIn(const QByteArray& pdf) { return pdf.count("/Type /Page\n"); }

private slots:
    void cleanup() {
        QSettings().clear();
        forgetAllProgress();
    }

    void aNumberIsTypedAndJudged() {
        WindowDriver user;
        start(user, "by-hand", 2);
        typeOn(user, "0,8");
        user.key(Qt::Key_Return);
        VERIFY_MENTIONS(labelled(user, "mistake"), "not a number");
        QCOMPARE(user.headline(), "Predict first");
        user.type("answer-number", "8/10");
        QCOMPARE(labelled(user, "feedbackTitle"), "Right");
        for (int press = 0; press < 2; ++press)
            user.key(Qt::Key_PageDown);
        typeOn(user, "0.8");
        user.key(Qt::Key_PageDown);
        QCOMPARE(labelled(user, "feedbackTitle"), "Not quite");
        VERIFY_MENTIONS(labelled(user, "feedbackText"), "The result is 0.4");
    }

    void whilePresentingLettersStayCommandsUntilAnAnswerIsBegun() {
        WindowDriver user;
        user.key(Qt::Key_F5);
        start(user, "by-hand", 2);
        typeOn(user, "d0.8");
        QVERIFY(user.isShown("pen-layer"));
        QCOMPARE(user.find<QLineEdit>("answer-number").text(), "0.8");
        start(user, "overfitting", 8);
        user.key(Qt::Key_Return);
        typeOn(user, "bad");
        QCOMPARE(user.find<QPlainTextEdit>("answer-words").toPlainText(), "bad");
    }

    void wordsAreKeptAsTheyAreTyped() {
        {
            WindowDriver user;
            start(user, "overfitting", 8);
            QVERIFY(user.headline() == "Your turn" && user.isShown("model.degree"));
            const Scene before = user.scene();
            typeOn(user, "the <b>test 1");
            QVERIFY(user.scene() == before);
        }
        WindowDriver user;
        user.trigger("lesson-overfitting");
        QCOMPARE(user.find<QPlainTextEdit>("answer-words").toPlainText(), "the <b>test 1");
        user.key(Qt::Key_PageDown);
        QCOMPARE(labelled(user, "feedbackTitle"), "One possible answer");
        QCOMPARE(user.headline(), "Overfitting");
        QVERIFY(!user.window().lessons().player().progress()->responseTo(7).knewOutcome);
    }

    void aStudentHandsInAnswersAndPlots() {
        const ScratchFolder folder;
        const Lesson lesson = lessonNamed("overfitting");
        WindowDriver user;
        start(user, "overfitting", 2);
        user.type("model.degree", "4");
        for (const char* button :
             {"lesson-next", "choice-1", "lesson-next", "lesson-restart", "choice-2", "lesson-next", "lesson-next"})
            user.click(button);
        user.drag(user.plot("errors"), user.pixelOf("errors", 1, 0.2), user.pixelOf("errors", 12, 0.2));
        const PointList sketch = user.scene().sketch;
        while (user.isShown("lesson-next"))
            user.click("lesson-next");
        const LessonProgress progress = LessonProgress::ofStudent(lesson);
        QCOMPARE(progress.responseTo(1).scene->model.degree, 4);
        QVERIFY(progress.responseTo(2) == (Response{"Degree 2", {}, true, true}));
        QVERIFY(progress.responseTo(3).scene->sketch == sketch && !progress.responseTo(4).isAnswered());
        user.answer("Save my answers…");
        QTest::keyClicks(QApplication::activeModalWidget()->findChild<QLineEdit*>(), "../<i>A");
        user.confirm();
        user.chooseFile(folder.filePath("mine"));
        QCOMPARE(user.message(), "Exported mine.pdf");
        QCOMPARE_GE(pagesIn(readFile(folder.filePath("mine.pdf"))), 2);
    }

    void aNameStaysAName() {
        QCOMPARE(fileNameFor("answers ../<i>Zoë 李: C:\\x?", "pdf"), "answers-i-Zoë-李-C-x.pdf");
        QCOMPARE_LT(fileNameFor(QString(500, u'李'), "fitanswers").toUtf8().size(), 255);
    }

    void aLongAnswerGoesOnOverPages() {
        Monitor monitor;
        HandoutPdf pdf({"t", "", {{"Step 1", "", {}, QString("a\n").repeated(200)}}});
        pdf.layOutNextPicture();
        QCOMPARE_GE(pagesIn(pdf.render(monitor)), 3);
    }

    void aHandoutWithoutAnswersIsOffered() {
        const ScratchFolder folder;
        WindowDriver user;
        start(user, "splines", 1);
        for (const QString command : {"handout", "export-questions"}) {
            user.trigger(command);
            user.chooseFile(folder.filePath(command));
        }
        QCOMPARE_LT(pagesIn(readFile(folder.filePath("export-questions.pdf"))),
                    pagesIn(readFile(folder.filePath("handout.pdf"))));
    }
};

FITLAB_SUITE(AnsweringTest)

} // namespace fitlab::test

#include "answering_test.moc"
