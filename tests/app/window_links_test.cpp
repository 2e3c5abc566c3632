#include "core/formats/demos.h"
#include "core/formats/lesson_file.h"
#include "core/formats/link.h"
#include "core/formats/link_payload.h"
#include "core/lessons/homework.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/core/scenes.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMimeData>
#include <QProcess>
#include <QSettings>

#include <cmath>

namespace fitlab::test {

class WindowLinksTest : public QObject {
    Q_OBJECT

    static QString copied() { return QApplication::clipboard()->text(); }

    static void paste(WindowDriver& user, const QString& text) {
        QApplication::clipboard()->setText(text);
        user.shortcut("Ctrl+V");
    }

    static Scene ownRows(int count) {
        const std::shared_ptr<Table> table = tableOfSquares(count);
        for (double& cell : table->cells)
            cell = std::sin(cell);
        Scene scene;
        useTable(scene, table);
        return scene;
    }

    /// What an independent decoder reads in a screenshot.
    QString scanned(WindowDriver& user) const {
        user.window().grab().save(m_folder.filePath("screen.png"));
        QProcess zbar;
        zbar.start("zbarimg", {"--quiet", "--raw", "--nodbus", m_folder.filePath("screen.png")});
        zbar.waitForFinished(60'000);
        return zbar.readAllStandardOutput().trimmed();
    }

    const QString m_site = "https://example.edu/fitlab/";
    ScratchFolder m_folder;

private slots:
    void init() {
        QApplication::clipboard()->clear();
        QSettings().setValue("links/site", m_site);
    }

    void cleanup() { QSettings().clear(); }

    void theSiteIsAskedForOnce() {
        QSettings().clear();
        WindowDriver user(demoNamed("ridge"));
        user.shortcut("Ctrl+Shift+L");
        user.type("line", "nowhere");
        VERIFY_MENTIONS(user.find<QLabel>("mistake").text(), "not a web address");
        user.type("line", "example.org/ml/");
        QCOMPARE(copied(), "https://example.org/ml/#demo=ridge");
        user.shortcut("N");
        user.shortcut("Ctrl+Shift+L");
        QVERIFY(copied().startsWith("https://example.org/ml/#scene="));
        QCOMPARE(sceneToJson(std::get<Scene>(readLink(copied()))), sceneToJson(user.scene()));
    }

    void aPagesOwnAddressComesFirst() {
        WindowDriver user(demoNamed("ridge"));
        user.window().setPageAddress("https://example.org/ml/?session=42#demo=lasso");
        user.shortcut("Ctrl+Shift+L");
        QCOMPARE(copied(), "https://example.org/ml/#demo=ridge");
    }

    void aTableGoesIntoALinkOnlyWithConsent() {
        WindowDriver user(ownRows(9));
        for (const char* keys : {"Ctrl+Shift+L", "Q"}) {
            user.shortcut(keys);
            VERIFY_MENTIONS(user.question(), "your table");
            user.confirm();
            QVERIFY(copied().isEmpty() && !user.isShown("qr-screen"));
        }
        user.shortcut("Ctrl+Shift+L");
        user.answer("Put my data in the link");
        QCOMPARE(std::get<Scene>(readLink(copied())).data.table->cells, user.scene().data.table->cells);
    }

    void whatIsTooLongBecomesAFile() {
        WindowDriver user(ownRows(200));
        user.shortcut("Q");
        VERIFY_MENTIONS(user.question(), "too long for a QR code");
        user.answer("Cancel");
        user.window().document().replace({}, ownRows(600));
        user.shortcut("Ctrl+Shift+L");
        VERIFY_MENTIONS(user.question(), "too long to send");
        user.confirm();
        user.chooseFile(m_folder.filePath("rows"));
        QCOMPARE(sceneFromJson(readFile(m_folder.filePath("rows.fitlab")), {}).data.table->rowCount(), 600);
        QVERIFY(copied().isEmpty());
    }

    void aLinkThatIsOpenedLosesNoPoints() {
        WindowDriver user;
        user.settle();
        QTest::mouseClick(&user.plot("fit"), Qt::LeftButton, {}, user.pixelOf("fit", 0.5, -1));
        const Scene edited = user.scene();
        QVERIFY(edited.data.points);
        paste(user, m_site + "#scene=1ePk");
        VERIFY_MENTIONS(user.message(), "cut off");
        user.window().openLink({});
        user.settle();
        QVERIFY(user.scene() == edited);
        paste(user, "See <" + m_site + "#demo=ri\n> dge>.");
        QVERIFY(user.scene() == demoNamed("ridge"));
        VERIFY_MENTIONS(user.message(), "Undo brings them back");
        user.shortcut("Ctrl+Z");
        QVERIFY(user.scene() == edited);
    }

    void aLinkCanBeTypedOrDropped() {
        WindowDriver user;
        user.trigger("open-link");
        user.type("line", "#demo=lasso");
        QVERIFY(user.scene() == demoNamed("lasso"));
        QMimeData dragged;
        dragged.setUrls({QUrl(m_site + "#lesson=overfitting&step=2")});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&user.window(), &enter);
        QCoreApplication::sendEvent(&user.window(), &drop);
        user.settle();
        QCOMPARE(user.window().lessons().player().page().step, 1);
    }

    void aLinksTextStaysText() {
        WindowDriver user;
        paste(user, "#scene=" + payloadOf(R"({"format": 1, "lab": "<h1>fit</h1>"})"));
        VERIFY_MENTIONS(user.message(), "<h1>fit</h1>");
        QCOMPARE(user.window().toast().findChild<QLabel*>()->textFormat(), Qt::PlainText);
    }

    void aLessonsLinkHoldsNothingOfTheStudents() {
        WindowDriver user;
        paste(user, "#lesson=challenge");
        user.shortcut("Ctrl+Shift+L");
        QCOMPARE(copied(), m_site + "#lesson=challenge");

        Lesson lesson{"Week 3", {}, {{"Which?", {}}, {"The end", {}}}};
        lesson.steps[0].task = Question{{"This", "That"}, 1, {}, sceneWith("model.degree=9"), "Because", {}};
        const QString link = m_site + fragmentOf(LinkedLesson{lesson}).value();
        paste(user, link);
        user.shortcut("2");
        user.shortcut("PgDown");
        QVERIFY(user.window().lessons().player().isRevealed());
        QApplication::clipboard()->clear();
        user.shortcut("Ctrl+Shift+L");
        VERIFY_MENTIONS(user.question(), "right answers");
        QVERIFY(copied().isEmpty());
        user.answer("Put the answers in the link");
        QCOMPARE(copied(), link);
    }

    void aHomeworksLinkIsToTheStudentsCopyAsItWasSet() {
        Lesson lesson{"Week 3", {}, {{"Which?", {}}}};
        lesson.isPersonal = true;
        lesson.steps[0].task = Question{{"This", "That"}, 1, {}, sceneWith("model.degree=9"), "Because", {}};
        WindowDriver user;
        user.window().lessons().player().play(forStudent(lesson, "s1"));
        user.shortcut("Ctrl+Shift+L");
        user.answer("Link to the students’ copy");
        QTRY_COMPARE(copied(), m_site + fragmentOf(LinkedLesson{studentsCopyOf(lesson)}).value());
    }

    void theClassCanScanTheScreen() {
        WindowDriver user(sceneWith("seed=77", demoNamed("lasso")));
        user.shortcut("Ctrl+D");
        user.shortcut("F5");
        user.shortcut("Q");
        QCOMPARE(scanned(user), m_site + fragmentOf(user.scene()).value());
        const Scene before = user.scene();
        user.key(Qt::Key_PageDown);
        QVERIFY(!user.isShown("qr-screen") && user.scene() == before);
        paste(user, "#lesson=overfitting&step=3");
        user.shortcut("Q");
        QCOMPARE(scanned(user), m_site + "#lesson=overfitting&step=3");
        user.window().openLink("demo=ridge");
        user.settle();
        QVERIFY(!user.isShown("qr-screen"));
    }
};

FITLAB_SUITE(WindowLinksTest)

} // namespace fitlab::test

#include "window_links_test.moc"
