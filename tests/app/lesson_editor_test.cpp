#include "core/formats/examples.h"
#include "core/formats/lesson_file.h"
#include "core/lessons/homework.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"
#include "widgets/lessons/lesson_editor.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSettings>

namespace fitlab::test {

class LessonEditorTest : public QObject {
    Q_OBJECT

    struct Author : WindowDriver {
        explicit Author(const Scene& first = {}) : WindowDriver(first) { shortcut("Ctrl+K"); }

        LessonEditor& editor() { return *window().findChild<LessonEditor*>(); }
        const std::vector<StepDraft>& steps() { return editor().draft().steps; }
        QString status() { return find<QLabel>("draftStatus").text(); }
        void chooseKind(TaskKind kind) { choose("step-kind", static_cast<int>(kind)); }

        /// Adds to a field's text. A line break is the Enter key.
        void write(const QString& name, const QString& text) {
            auto& field = find<QWidget>(name);
            field.setFocus();
            for (const QChar character : text)
                character == '\n' ? QTest::keyClick(&field, Qt::Key_Return)
                                  : QTest::keyClick(&field, character.toLatin1());
        }

        void saveAs(const QString& path) {
            shortcut("Ctrl+S");
            chooseFile(path);
        }

        QString proposedName() { return find<QLineEdit>("fileNameEdit").text(); }
    };

    std::optional<ScratchFolder> m_folder;
    QString path() const { return m_folder->filePath("lesson.fitlesson"); }

private slots:
    void init() { m_folder.emplace(); }
    void cleanup() { QSettings().clear(); }

    void nothingReplacesAnUnsavedDraftUnasked() {
        saveLesson(lessonNamed("luck"), m_folder->filePath("luck.fitlesson"));
        const std::vector<std::function<void(Author&)>> replacements{
            [](Author& user) { user.pick("lesson-menu", "new-lesson"); },
            [](Author& user) {
                user.trigger("lesson-features");
                user.trigger("edit-lesson");
            },
            [this](Author& user) {
                user.pick("lesson-menu", "open-draft");
                user.chooseFile(m_folder->filePath("luck.fitlesson"));
            }};
        for (const auto& replace : replacements) {
            QFile::remove(path());
            Author user;
            user.write("step-caption", "Mine");
            const LessonDraft mine = user.editor().draft();
            replace(user);
            VERIFY_MENTIONS(user.question(), "Save the lesson");
            user.answer("Cancel");
            QVERIFY(user.editor().draft() == mine);
            replace(user);
            user.answer("Save it");
            user.chooseFile(path());
            QVERIFY(lessonNamed(path()) == lessonOf(mine) && user.editor().draft().id != mine.id);
        }
    }

    void savingFollowsTheLessonAndSaysWhatIsTrue() {
        Author user;
        user.saveAs(path());
        VERIFY_MENTIONS(user.status(), "Saved in lesson.fitlesson");
        user.write("step-caption", "Later");
        VERIFY_MENTIONS(user.status(), "Unsaved");
        user.shortcut("Ctrl+S");
        QCOMPARE(lessonNamed(path()).steps[0].text, "Later");
        user.key(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_MENTIONS(user.status(), "Unsaved");
        writeFile(path(), "theirs");
        user.shortcut("Ctrl+S");
        VERIFY_MENTIONS(user.question(), "has changed");
        user.answer("Cancel");
        user.trigger("lesson-features");
        user.trigger("edit-lesson");
        user.answer("Discard my changes");
        user.shortcut("Ctrl+S");
        QCOMPARE(user.proposedName(), "lesson-2.fitlesson");
        QCOMPARE(readFile(path()), "theirs");
    }

    void aMistakeIsKeptAndStopsSaving() {
        Author user;
        user.chooseKind(TaskKind::Goal);
        user.write("step-reach", "test error < 0.1");
        user.write("step-hint", "Lower it");
        user.click("add-step");
        user.chooseKind(TaskKind::Choice);
        user.write("step-choice-1", "a");
        user.write("step-explanation", "Because");
        user.settle();
        user.click("add-step");
        for (const char* button : {"play-lesson", "save-lesson"}) {
            user.click(button);
            VERIFY_MENTIONS(user.message(), "Step 1: “test error”");
            QVERIFY(!user.isShown("fileNameEdit") && !user.isShown("lessonText"));
        }
        QCOMPARE(user.find<QLineEdit>("step-hint").text(), "Lower it");
        user.type("step-reach", "test_error < 0.1");
        user.click("save-lesson");
        VERIFY_MENTIONS(user.message(), "Step 2: Give 2 to 6 choices");
        user.write("step-choice-2", "b");
        user.write("step-choice-3", "c");
        user.click("step-right-3");
        QTest::keyClick(&user.find<QLineEdit>("step-choice-2"), Qt::Key_Backspace);
        user.saveAs(path());
        const Lesson lesson = lessonNamed(path());
        QCOMPARE(lesson.steps[0].goal()->hint, "Lower it");
        QVERIFY(lesson.steps[1].question()->choices.join("") == "ac" && lesson.steps[1].question()->answer == 1 &&
                lesson.steps[1].question()->explanation == "Because");
    }

    void neitherTheWheelNorAnotherKindOfTaskLosesTheChoices() {
        Author user;
        user.chooseKind(TaskKind::Choice);
        user.write("step-choice-1", "Up");
        const StepDraft before = user.steps()[0];
        auto& field = user.find<QWidget>("step-kind");
        QWheelEvent notch({5, 5}, field.mapToGlobal(QPointF(5, 5)), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&field, &notch);
        QVERIFY(user.steps()[0] == before);
        user.chooseKind(TaskKind::None);
        user.click("add-step");
        QTest::keyClick(&user.find<QListWidget>("lesson-steps"), Qt::Key_Left);
        user.chooseKind(TaskKind::Choice);
        QCOMPARE(user.find<QLineEdit>("step-choice-1").text(), "Up");
    }

    void undoAndRedoGoAWordAtATime() {
        Author user;
        user.write("step-caption", "one two three");
        user.write("lesson-title", "four");
        const LessonDraft typed = user.editor().draft();
        user.click("add-step");
        user.click("undo-step");
        QVERIFY(user.editor().draft() == typed);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.editor().draft().title.isEmpty() && user.steps()[0].step.text == "one two three");
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.find<QPlainTextEdit>("step-caption").toPlainText(), "one two ");
        user.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        user.click("redo-step");
        QVERIFY(user.editor().draft() == typed);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "more");
        QCOMPARE(user.steps()[0].step.text, "one two more");
    }

    void replacingASceneMovesItsRevealToTheNewData() {
        Author user(exampleScene("cars"));
        user.chooseKind(TaskKind::FreeText);
        user.type("model.degree", "7");
        user.click("step-reveal");
        user.trigger("example-motorcycle");
        user.click("replace-step");
        const Scene revealed = user.steps()[0].revealed.value_or(Scene());
        QVERIFY(revealed.data.table == user.scene().data.table && revealed.model.degree == 7);
        user.click("show-outcome");
        QVERIFY(user.scene() == revealed);
        user.click("remove-outcome");
        QVERIFY(!user.steps()[0].revealed);
    }

    void theWindowShowsTheStepBesideTheEditor() {
        Author user;
        user.window().resize(1366, 730);
        user.pick("step-controls-add", "pick-data.n");
        user.pick("step-plots-add", "pick-fit");
        user.type("model.degree", "3");
        user.click("add-step");
        QVERIFY(user.steps()[1].step.controls == QStringList({"model.degree", "data.n"}) && !user.isShown("weights"));
        user.click("unpick-data.n");
        QVERIFY(user.steps()[1].step.controls == QStringList{"model.degree"});
        QVERIFY(user.plot("fit").width() > 700 && user.plot("fit").height() > 450);
        auto& strip = user.find<QListWidget>("lesson-steps");
        const auto middleOf = [&strip](int row) { return strip.visualItemRect(strip.item(row)).center(); };
        user.drag(*strip.viewport(), middleOf(0), middleOf(1));
        QVERIFY(user.scene().model.degree == Model().degree && user.steps()[0].step.scene.model.degree == 3);
        user.click("play-lesson");
        QVERIFY(user.isShown("lessonText") && !user.isShown("editor"));
        user.click("lesson-back");
        user.answer("Back to the editor");
        QVERIFY(user.isShown("editor") && strip.currentRow() == 0 && user.scene().model.degree == 3);
    }

    void aQuantityIsChosenInPlainWordsAndItsAnswerShown() {
        Author user;
        user.chooseKind(TaskKind::Number);
        auto& quantities = user.find<QComboBox>("step-quantity");
        QTRY_VERIFY_WITH_TIMEOUT(quantities.findText("Training error") >= 0, 60'000);
        user.choose("step-quantity", quantities.findText("Training error"));
        QTRY_VERIFY_WITH_TIMEOUT(
            user.isShown("finding") && user.find<QLabel>("finding").text().startsWith("The answer is 0.021"), 60'000);
        user.type("step-tolerance", "a few");
        VERIFY_MENTIONS(user.find<QLabel>("mistake").text(), "a few");
        user.type("step-tolerance", "5%");
        user.type("step-points", "2.5");
        user.click("step-work");
        user.click("lesson-personal");
        user.click("add-step");
        user.chooseKind(TaskKind::Number);
        QTRY_VERIFY_WITH_TIMEOUT(user.isShown("finding"), 60'000);
        user.choose("step-quantity", quantities.findText("A fixed number"));
        user.type("step-value", "13");
        user.trigger("save-students-copy");
        user.answer("Save my own lesson…");
        user.chooseFile(path());
        QCOMPARE(user.proposedName(), "lesson-students.fitlesson");
        user.chooseFile(m_folder->filePath("copy"));
        const Lesson lesson = lessonNamed(path());
        const Question& first = *lesson.steps[0].question();
        QVERIFY(lesson.isPersonal && first.isWork && first.points == 2.5);
        QVERIFY(first.number == NumberRequest("train_error", "5%"));
        QVERIFY(lesson.steps[1].question()->number == NumberRequest::fixed("13", "10%"));
        QVERIFY(lessonNamed(m_folder->filePath("copy.fitlesson")) == studentsCopyOf(lesson));
    }

    void aNumberThatTheSceneLacksIsNotSaved() {
        Author user;
        user.chooseKind(TaskKind::Number);
        LessonDraft draft = user.editor().draft();
        draft.steps[0].quantity = "bias2";
        user.editor().setDraft(draft);
        user.saveAs(path());
        VERIFY_MENTIONS(user.message(), "no result “bias2”");
        QVERIFY(!QFile::exists(path()));
    }

    void theLessonThatIsOpenIsEditedAndSavedBack() {
        const Lesson original = withIds(lessonNamed("luck"));
        saveLesson(original, path());
        WindowDriver user;
        user.drop(path());
        user.window().lessons().player().jumpTo(2);
        user.shortcut("Ctrl+K");
        auto& caption = user.find<QPlainTextEdit>("step-caption");
        QTest::keySequence(&caption, QKeySequence::SelectAll);
        QTest::keyClicks(&caption, "Corrected");
        user.shortcut("Ctrl+S");
        Lesson corrected = original;
        corrected.steps[2].text = "Corrected";
        QVERIFY(lessonNamed(path()) == corrected);
    }

    void idsLastThroughEditsAndDuplicatesGetTheirOwn() {
        Author user;
        const QString first = user.steps()[0].step.id;
        user.write("step-caption", "Twin");
        user.pick("step-menu", "duplicate-step");
        const QString second = user.steps()[1].step.id;
        user.pick("step-menu", "step-up");
        user.type("model.degree", "3");
        user.click("replace-step");
        user.pick("step-menu", "remove-step");
        user.key(Qt::Key_Z, Qt::ControlModifier);
        user.saveAs(path());
        const Lesson saved = lessonNamed(path());
        QVERIFY(!saved.id.isEmpty() && first != second && saved.steps[0].id == second && saved.steps[1].id == first);

        user.pick("lesson-menu", "new-lesson");
        user.pick("lesson-menu", "open-draft");
        user.chooseFile(path());
        user.write("lesson-title", "Corrected");
        user.shortcut("Ctrl+S");
        QVERIFY(lessonNamed(path()).title == "Corrected" && lessonNamed(path()).id == saved.id);
    }

    void aCopyIsAnotherLessonUnlessItReplacesItsOriginal() {
        const Lesson original = withIds(lessonNamed("luck"));
        saveLesson(original, path());
        Author user;
        user.pick("step-menu", "remove-step");
        user.drop(path());
        user.trigger("edit-lesson");
        user.saveAs(m_folder->filePath("copy.fitlesson"));
        QVERIFY(lessonNamed(m_folder->filePath("copy.fitlesson")).id != original.id);
        user.write("lesson-title", "!");
        user.pick("lesson-menu", "save-lesson-as");
        user.chooseFile(m_folder->filePath("lesson"));
        user.answer("Replace it");
        QVERIFY(lessonNamed(path()).title != original.title && lessonNamed(path()).id == original.id);
    }
};

FITLAB_SUITE(LessonEditorTest)

} // namespace fitlab::test

#include "lesson_editor_test.moc"
