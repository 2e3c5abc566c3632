#include "core/formats/examples.h"
#include "core/formats/lesson_file.h"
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
#include <QSpinBox>

namespace fitlab::test {

class LessonEditorTest : public QObject {
    Q_OBJECT

    struct Author : WindowDriver {
        explicit Author(const Scene& first = {}) : WindowDriver(first) { shortcut("Ctrl+K"); }

        LessonEditor& editor() { return *window().findChild<LessonEditor*>(); }
        const std::vector<StepDraft>& steps() { return editor().draft().steps; }
        QString status() { return editor().findChild<QLabel*>("muted")->text(); }
        void chooseKind(TaskKind kind) { choose("step-kind", static_cast<int>(kind)); }

        /// Adds to a field's text. A line break is the Enter key.
        void write(const QString& name, const QString& text) {
            auto& field = find<QWidget>(name);
            field.setFocus();
            for (const QChar character : text)
                character == '\n' ? QTest::keyClick(&field, Qt::Key_Return)
                                  : QTest::keyClick(&field, character.toLatin1());
        }

        void pressInEditor(const QString& keys) {
            editor().activateWindow();
            if (!QTest::qWaitForWindowActive(&editor()))
                throw std::runtime_error("the editor is not active");
            QTest::keySequence(editor().windowHandle(), QKeySequence(keys));
            settle();
        }

        void saveAs(const QString& path) {
            pressInEditor("Ctrl+S");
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
        const std::vector<std::function<void(Author&)>> replacements{[](Author& user) { user.click("new-lesson"); },
                                                                     [](Author& user) {
                                                                         user.trigger("lesson-features");
                                                                         user.trigger("edit-lesson");
                                                                     },
                                                                     [this](Author& user) {
                                                                         user.click("open-draft");
                                                                         user.chooseFile(
                                                                             m_folder->filePath("luck.fitlesson"));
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
        QCOMPARE(user.status(), "Saved in lesson.fitlesson");
        user.write("step-caption", "Later");
        VERIFY_MENTIONS(user.status(), "not saved");
        user.pressInEditor("Ctrl+S");
        QCOMPARE(lessonNamed(path()).steps[0].text, "Later");
        user.pressInEditor("Ctrl+Z");
        VERIFY_MENTIONS(user.status(), "not saved");
        writeFile(path(), "theirs");
        user.pressInEditor("Ctrl+S");
        VERIFY_MENTIONS(user.question(), "has changed");
        user.answer("Cancel");
        user.trigger("lesson-features");
        user.trigger("edit-lesson");
        user.answer("Discard my changes");
        user.pressInEditor("Ctrl+S");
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
        user.write("step-choices", "a\nb\nc\nd\ne\nf\ng");
        user.write("step-explanation", "Because");
        user.settle();
        QCOMPARE_LT(user.find<QWidget>("step-choices").geometry().bottom(), user.find<QWidget>("step-answer").y());
        user.click("add-step");
        for (const char* button : {"play-lesson", "save-lesson"}) {
            user.click(button);
            VERIFY_MENTIONS(user.status(), "Step 1: “test error”");
            QVERIFY(!user.isShown("fileNameEdit") && !user.isShown("lessonText"));
        }
        QCOMPARE(user.find<QLineEdit>("step-hint").text(), "Lower it");
        user.type("step-reach", "test_error < 0.1");
        user.click("save-lesson");
        VERIFY_MENTIONS(user.status(), "Step 2: Give 2 to 6 choices");
        auto& choices = user.find<QPlainTextEdit>("step-choices");
        QCOMPARE(choices.toPlainText(), "a\nb\nc\nd\ne\nf\ng");
        QTest::keySequence(&choices, QKeySequence::MoveToEndOfDocument);
        QTest::keyClick(&choices, Qt::Key_Backspace);
        user.saveAs(path());
        const Lesson lesson = lessonNamed(path());
        QCOMPARE(lesson.steps[0].goal()->hint, "Lower it");
        QVERIFY(lesson.steps[1].question()->choices.size() == 6 &&
                lesson.steps[1].question()->explanation == "Because");
    }

    void neitherTheWheelNorAnotherKindOfTaskLosesTheChoices() {
        Author user;
        user.chooseKind(TaskKind::Choice);
        user.write("step-choices", "Up\nDown");
        const StepDraft before = user.steps()[0];
        for (const char* name : {"step-kind", "step-answer"}) {
            auto& field = user.find<QWidget>(name);
            QWheelEvent notch({5, 5}, field.mapToGlobal(QPointF(5, 5)), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&field, &notch);
        }
        QVERIFY(user.steps()[0] == before);
        user.chooseKind(TaskKind::None);
        user.click("add-step");
        QTest::keyClick(&user.find<QListWidget>("lesson-steps"), Qt::Key_Up);
        user.chooseKind(TaskKind::Choice);
        QCOMPARE(user.find<QPlainTextEdit>("step-choices").toPlainText(), "Up\nDown");
    }

    void undoAndRedoGoAWordAtATime() {
        Author user;
        user.write("step-caption", "one two three");
        user.write("step-handout-text", "four");
        const LessonDraft typed = user.editor().draft();
        user.click("add-step");
        user.click("undo-step");
        QVERIFY(user.editor().draft() == typed);
        user.pressInEditor("Ctrl+Z");
        QVERIFY(user.steps()[0].step.handoutText.isEmpty() && user.steps()[0].step.text == "one two three");
        user.pressInEditor("Ctrl+Z");
        QCOMPARE(user.find<QPlainTextEdit>("step-caption").toPlainText(), "one two ");
        user.pressInEditor("Ctrl+Shift+Z");
        user.click("redo-step");
        QVERIFY(user.editor().draft() == typed);
        user.pressInEditor("Ctrl+Z");
        user.pressInEditor("Ctrl+Z");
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
        user.type("model.degree", "7");
        user.click("replace-step");
        VERIFY_MENTIONS(user.status(), "has the reveal’s changes already");
    }

    void idsLastThroughEditsAndDuplicatesGetTheirOwn() {
        Author user;
        const QString first = user.steps()[0].step.id;
        user.write("step-caption", "Twin");
        user.click("duplicate-step");
        const QString second = user.steps()[1].step.id;
        for (const char* button : {"step-up", "replace-step", "remove-step", "undo-step"})
            user.click(button);
        user.saveAs(path());
        const Lesson saved = lessonNamed(path());
        QVERIFY(!saved.id.isEmpty() && first != second && saved.steps[0].id == second && saved.steps[1].id == first);

        user.click("new-lesson");
        user.click("open-draft");
        user.chooseFile(path());
        user.write("lesson-title", "Corrected");
        user.pressInEditor("Ctrl+S");
        QVERIFY(lessonNamed(path()).title == "Corrected" && lessonNamed(path()).id == saved.id);
    }

    void aCopyIsAnotherLessonUnlessItReplacesItsOriginal() {
        const Lesson original = withIds(lessonNamed("luck"));
        saveLesson(original, path());
        Author user;
        user.click("remove-step");
        user.drop(path());
        user.trigger("edit-lesson");
        user.saveAs(m_folder->filePath("copy.fitlesson"));
        QVERIFY(lessonNamed(m_folder->filePath("copy.fitlesson")).id != original.id);
        user.write("lesson-title", "!");
        user.click("save-lesson-as");
        user.chooseFile(m_folder->filePath("lesson"));
        user.answer("Replace it");
        QVERIFY(lessonNamed(path()).title != original.title && lessonNamed(path()).id == original.id);
    }
};

FITLAB_SUITE(LessonEditorTest)

} // namespace fitlab::test

#include "lesson_editor_test.moc"
