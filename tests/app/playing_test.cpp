#include "app/lessons/progress_folder.h"
#include "core/formats/lesson_file.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"
#include "widgets/exports/export_dialog.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTextBrowser>

namespace fitlab::test {

/// What a new student does wrong in a lesson.
class PlayingTest : public QObject {
    Q_OBJECT

    static void play(WindowDriver& user, const QString& id, int step) {
        user.window().lessons().player().play(lessonNamed(id), step - 1);
        user.settle();
    }

private slots:
    void cleanup() {
        QSettings().clear();
        forgetAllProgress();
    }

    void aWrongTryGetsAResponse() {
        WindowDriver user;
        play(user, "validation", 4);
        QVERIFY(!user.isShown("feedback"));
        user.type("model.degree", "4");
        QCOMPARE(user.find<QLabel>("feedbackTitle").text(), "Not yet");
        VERIFY_MENTIONS(user.find<QLabel>("feedbackText").text(), "too high");
        user.click("lesson-restart");
        QVERIFY(!user.isShown("feedback"));
    }

    void theFocusNeverPassesToTheButtonThatRestarts() {
        WindowDriver user;
        play(user, "overfitting", 2);
        user.type("model.degree", "2");
        user.click("lesson-next");
        QCOMPARE(user.window().focusWidget(), &user.window().labView());
        user.find<QPushButton>("choice-3").setFocus();
        user.key(Qt::Key_2);
        user.key(Qt::Key_PageDown);
        user.key(Qt::Key_Space);
        QCOMPARE(user.find<QLabel>("feedbackTitle").text(), "Right");
        // Whoever goes by Tab and Space stays on Next.
        user.find<QPushButton>("lesson-next").setFocus();
        user.key(Qt::Key_Space);
        QCOMPARE(user.window().lessons().player().page().step, 3);
        QCOMPARE(user.window().focusWidget()->objectName(), "lesson-next");
    }

    void theTestSetStaysSealedWhileADegreeIsChosen() {
        WindowDriver user;
        play(user, "validation", 3);
        const Scene start = user.scene();
        QVERIFY(!user.isShown("reveal"));
        user.shortcut("S");
        VERIFY_MENTIONS(user.message(), "cannot reveal");
        user.shortcut("Ctrl+1");
        QVERIFY(user.scene() == start);
        user.shortcut("Ctrl+W");
        user.click("reveal");
        QVERIFY(user.scene() != start);
    }

    void aSlipOfTheHandLeavesXAlone() {
        WindowDriver user;
        play(user, "by-hand", 3);
        const QPoint point = user.pixelOf("working-fit", 2, 2);
        user.drag(user.plot("working-fit"), point, point + QPoint(14, -60));
        const std::vector<double>& cells = user.scene().data.table->cells;
        QVERIFY(cells.size() == 10 && cells[4] == 2 && cells[5] > 2.1);
    }

    void noExportComputesWhatAQuestionHides() {
        WindowDriver user;
        play(user, "overfitting", 4);
        user.trigger("copy-python");
        VERIFY_MENTIONS(user.message(), "hidden");
        user.trigger("export-plot");
        const auto* dialog = user.window().findChild<ExportDialog*>();
        QVERIFY(!dialog->choice().carriesScene);
        user.find<QComboBox>("export-frames").setCurrentIndex(1);
        VERIFY_REFUSED(dialog->choice().scenes(), "hidden");
    }

    void theGlossaryIsSearched() {
        WindowDriver user;
        user.trigger("show-glossary");
        user.type("glossary-search", "r2");
        QVERIFY(user.find<QTextBrowser>("glossary").toPlainText().startsWith("R²"));
        user.type("glossary-search", "<b>zebra");
        VERIFY_MENTIONS(user.find<QTextBrowser>("glossary").toPlainText(), "nothing on “<b>zebra”");
    }
};

FITLAB_SUITE(PlayingTest)

} // namespace fitlab::test

#include "playing_test.moc"
