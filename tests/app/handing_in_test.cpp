#include "app/lessons/marking_dialog.h"
#include "app/lessons/progress_folder.h"
#include "core/formats/lesson_file.h"
#include "core/lessons/homework.h"
#include "tests/app/tab_walk.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTextBrowser>

namespace fitlab::test {

class HandingInTest : public QObject {
    Q_OBJECT

    static QString weekPath() { return FITLAB_SOURCE_DIR "/tests/data/format-3/homework.fitlesson"; }
    static QString copyPath() { return FITLAB_SOURCE_DIR "/tests/data/format-3/homework-students.fitlesson"; }

    struct Student : WindowDriver {
        void signIn(const QString& id) {
            drop(copyPath());
            QCoreApplication::processEvents();
            type("line", id);
            shortcut("Esc");
        }
        void goTo(int step) {
            window().lessons().player().jumpTo(step - 1);
            settle();
        }
        QString testError() {
            const std::vector<Score> scores = window().labView().shownReport().scores;
            const auto found = std::ranges::find(scores, measures::testError, &Score::measure);
            return found == scores.end() ? QString() : found->text;
        }
        void handIn(const QString& path) {
            trigger("hand-in");
            answer("Save the file anyway…");
            chooseFile(path);
        }
    };

    static void forgetAnswers() { QDir(progressFolder()).removeRecursively(); }

    std::optional<ScratchFolder> m_folder;

private slots:
    void init() { m_folder.emplace(); }
    void cleanup() {
        QSettings().clear();
        forgetAnswers();
    }

    void aStudentAnswersWithoutFeedbackAndIsMarked() {
        Student user;
        user.signIn("s1");
        QCOMPARE(user.find<QAbstractButton>("choice-2").text(), "B");
        user.key(Qt::Key_B);
        user.click("lesson-next");
        user.type("model.degree", "7");
        user.type("answer-number", user.testError());
        user.type("answer-number", "41");
        user.type("model.degree", "2");
        QVERIFY(!user.isShown("feedback"));
        user.click("lesson-next");
        QTest::keyClicks(&user.find<QPlainTextEdit>("answer-words"), "<b>It cannot bend");
        user.trigger("hand-in");
        VERIFY_MENTIONS(user.question(), "step 6");
        user.answer("Save the file anyway…");
        user.chooseFile(m_folder->filePath("s1"));
        m_folder->fileWith("cut.fitanswers", "{");

        WindowDriver lecturer;
        lecturer.trigger("mark");
        const auto choose = [&lecturer](const char* button, const QString& path) {
            lecturer.click(button);
            lecturer.chooseFile(path);
            return QTest::qWaitFor([&lecturer] { return lecturer.find<MarkingDialog>("marking").isIdle(); }, 60'000);
        };
        QVERIFY(choose("mark-lesson", copyPath()));
        VERIFY_MENTIONS(lecturer.find<MarkingDialog>("marking").findChild<QLabel*>("failure")->text(),
                        "holds no answers");
        QVERIFY(choose("mark-lesson", weekPath()) && choose("mark-folder", m_folder->path()));
        VERIFY_MENTIONS(lecturer.find<QLabel>("marks-summary").text(), "6.5 out of 6.5. Files not marked: 1");
        VERIFY_MENTIONS(lecturer.window().findChild<QTextBrowser*>("marks-answers")->toPlainText(), "<b>It cannot");
        lecturer.settle();
        auto& tabs = lecturer.find<QTabWidget>("marks");
        for (int page = 0; page < tabs.count(); ++page) {
            tabs.setCurrentIndex(page);
            QCOMPARE(faultsOnTabWalk(*tabs.window()).join('\n'), "");
        }
        QVERIFY(choose("save-marks", m_folder->filePath("marks")));
        VERIFY_MENTIONS(readFile(m_folder->filePath("marks.csv")), "\"s1\",6.5,6.5,\"B: 2\",1,");
    }

    void theDataCannotBeChangedByAccident() {
        Student user;
        user.signIn("s1");
        user.goTo(4);
        const Scene start = user.scene();
        user.key(Qt::Key_N);
        user.drag(user.plot("fit"), user.pixelOf("fit", 0.3, 1), user.pixelOf("fit", 0.3, 1));
        user.shortcut("Ctrl+2");
        QVERIFY(user.scene() == start);
        VERIFY_MENTIONS(user.message(), "cannot be changed");
    }

    void twoStudentsShareAComputer() {
        Student user;
        user.signIn("s1");
        const std::int64_t first = user.scene().seed;
        user.click("choice-3");
        user.signIn("s2");
        QVERIFY(user.scene().seed != first && !user.find<QAbstractButton>("choice-3").isChecked());
        user.signIn(" S1");
        QVERIFY(user.scene().seed == first && user.find<QAbstractButton>("choice-3").isChecked());
        user.click("lesson-restart");
        QVERIFY(user.find<QAbstractButton>("choice-3").isChecked());
    }

    void aHandInGoesOnElsewhereAndReplacesNothingUnasked() {
        const QString path = m_folder->filePath("s1.fitanswers");
        {
            Student user;
            user.signIn("s1");
            user.click("choice-1");
            user.goTo(4);
            user.type("model.degree", "5");
            user.handIn(path);
        }
        forgetAnswers();
        Student user;
        user.drop(path);
        QCOMPARE(user.window().lessons().player().page().step, 1);
        user.goTo(4);
        QVERIFY(user.scene().model.degree == 5 && user.scene().seed == 2 + seedOffsetOf("s1"));
        user.drop(path);
        QCOMPARE(user.question(), "");
        user.goTo(1);
        user.click("choice-2");
        for (const auto& [answer, choice] :
             {std::pair{"Keep this computer’s", "choice-2"}, {"Use the file’s", "choice-1"}}) {
            user.drop(path);
            user.answer(answer);
            user.goTo(1);
            QVERIFY(user.find<QAbstractButton>(choice).isChecked());
        }
    }
};

FITLAB_SUITE(HandingInTest)

} // namespace fitlab::test

#include "handing_in_test.moc"
