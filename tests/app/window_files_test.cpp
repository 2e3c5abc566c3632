#include "core/formats/demos.h"
#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/core/full_disk.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QTemporaryDir>

namespace fitlab::test {

class WindowFilesTest : public QObject {
    Q_OBJECT

    QString written(const QString& name, const QByteArray& bytes) const {
        writeFile(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

    QTemporaryDir m_folder;

private slots:
    void savesAndOpensAndUndoForgetsTheFile() {
        const QString path = m_folder.filePath("saved.fitlab");
        WindowDriver user(demoNamed("losses"));
        user.shortcut("Ctrl+S");
        user.chooseFile(path);
        user.trigger("demo-ridge");
        user.shortcut("Ctrl+O");
        user.chooseFile(path);
        QCOMPARE(sceneToJson(user.scene()), sceneToJson(demoNamed("losses")));
        QVERIFY(user.showsFreshResult());
        user.click("undo");
        QVERIFY(user.scene() == demoNamed("ridge") && user.window().document().path().isEmpty());
    }

    void aBadFileIsNamedAndTheSceneStays() {
        WindowDriver user;
        for (const QString& path :
             {written("cut.fitlab", sceneToJson({}).left(99)), written("new.fitlab", "{\"format\": 2}"),
              written("rule.fitlab", R"({"format": 1, "model": {"degree": 99}})"), written("book.xlsx", "PK\x03\x04"),
              written("cut.fitlesson", "{"), written("photo.png", "?"), m_folder.filePath("missing.csv")}) {
            user.window().open(path);
            user.settle();
            QVERIFY2(user.message().contains(path), qPrintable(user.message()));
            QVERIFY(user.scene() == Scene{});
        }
    }

    void aFailedSaveKeepsTheWorkUnsaved() {
        WindowDriver user;
        QTest::mouseClick(&user.plot("fit"), Qt::LeftButton, {}, user.pixelOf("fit", 0, 1.5));
        QVERIFY(QDir(m_folder.path()).mkdir("gone"));
        user.shortcut("Ctrl+S");
        user.chooseFile(m_folder.filePath("gone/work.fitlab"));
        QVERIFY(!user.window().document().present().hasUnsavedPoints());
        QVERIFY(QDir(m_folder.filePath("gone")).removeRecursively());
        QTest::mouseClick(&user.plot("fit"), Qt::LeftButton, {}, user.pixelOf("fit", 0.5, 1.5));
        user.shortcut("Ctrl+S");
        QVERIFY(user.message().contains("work.fitlab") && user.window().document().present().hasUnsavedPoints());
    }

    void aSaveThatEndsLateNamesTheSceneThatItSaved() {
        const QString path = m_folder.filePath("late.fitlab");
        WindowDriver user;
        user.shortcut("Ctrl+S");
        user.chooseFile(path);
        user.type("model.degree", "3");
        user.window().findChild<QAction*>("save")->trigger();
        user.trigger("demo-ridge");
        const Document& document = user.window().document();
        QVERIFY(document.path().isEmpty() && !document.present().isModified());
        user.click("undo");
        QVERIFY(document.path() == path && !document.present().isModified());
    }

    void pointsThatAnotherSceneReplacesAreMentionedAndStillUnsaved() {
        WindowDriver user;
        QTest::mouseClick(&user.plot("fit"), Qt::LeftButton, {}, user.pixelOf("fit", 0, 1.5));
        user.trigger("demo-ridge");
        QVERIFY(user.message().contains("Undo brings them back"));
        user.click("undo");
        QVERIFY(user.window().document().present().hasUnsavedPoints());
    }

    void remembersRecentFilesAndItsSize() {
        const QString path = written("recent.fitlab", sceneToJson(demoNamed("ridge")));
        {
            WindowDriver user;
            user.drop(path);
            user.window().resize(1100, 700);
            QVERIFY(user.window().close());
        }
        QVERIFY(QSettings().contains("window/geometry"));
        WindowDriver user;
        auto* recent = user.window().findChild<QMenu*>("recent");
        emit recent->aboutToShow();
        recent->actions().front()->trigger();
        user.settle();
        QCOMPARE(user.scene().title, demoNamed("ridge").title);
    }

    void aFullDiskKeepsTheOldFileAndSaysSo() {
        const QString path = written("full.fitlab", sceneToJson({}));
        WindowDriver user;
        user.drop(path);
        user.type("model.degree", "3");
        {
            const FullDisk full;
            user.shortcut("Ctrl+S");
        }
        VERIFY_MENTIONS(user.message(), "Cannot write " + path);
        QVERIFY(readFile(path) == sceneToJson({}) && user.window().isWindowModified());
    }

    void aFileThatChangedOnDiskIsReplacedOnlyOnRequest() {
        const QString path = written("shared.fitlab", sceneToJson({}));
        WindowDriver user;
        user.drop(path);
        const QByteArray theirs = sceneToJson(demoNamed("ridge"));
        writeFile(path, theirs);
        user.type("model.degree", "3");
        user.shortcut("Ctrl+S");
        VERIFY_MENTIONS(user.question(), "has changed “shared.fitlab”");
        user.answer("Cancel");
        QCOMPARE(readFile(path), theirs);
        user.shortcut("Ctrl+S");
        user.answer("Replace it");
        QCOMPARE(readFile(path), sceneToJson(user.scene()));
        // Its own saves are no such change, however close together.
        for (int save = 0; save < 3; ++save)
            user.window().findChild<QAction*>("save")->trigger();
        user.settle();
        QCOMPARE(user.question(), "");
    }

    void aNameGetsItsEndingAndThenReplacesNothingUnasked() {
        const QString path = written("week3.fitlab", "precious");
        WindowDriver user;
        user.shortcut("Ctrl+S");
        user.chooseFile(m_folder.filePath("week3"));
        VERIFY_MENTIONS(user.question(), "week3.fitlab");
        user.answer("Choose another name…");
        user.chooseFile(m_folder.filePath("week 3.1"));
        QCOMPARE(readFile(path), "precious");
        QCOMPARE(readFile(m_folder.filePath("week 3.1.fitlab")), sceneToJson({}));
    }

    void aMessageGoesWithItsScene() {
        WindowDriver user;
        const QString path = written("gaps.csv", "x,y\n1,2\n2,\n3,5\n4,4\n");
        for (const char* away : {"undo", "demo-ridge"}) {
            user.drop(path);
            user.confirm();
            user.type("model.degree", "0");
            VERIFY_MENTIONS(user.message(), "gaps.csv");
            user.trigger(away);
            QCOMPARE(user.message(), "");
        }
    }

    void closingAsksOnlyAboutEditedPoints() {
        WindowDriver user;
        user.type("model.degree", "3");
        QVERIFY(!user.window().document().present().hasUnsavedPoints());
        QTest::mouseClick(&user.plot("fit"), Qt::LeftButton, {}, user.pixelOf("fit", 0, 1.5));
        user.shortcut("Ctrl+Q");
        user.answer("Close without saving");
        QTRY_VERIFY(!user.window().isVisible());
    }

    void closingAsksAboutPointsThatAnEditReplaced() {
        for (const bool isTyped : {true, false}) {
            WindowDriver user;
            user.drop(written("first.fitlab", sceneToJson(isTyped ? demoNamed("leverage") : Scene())));
            if (isTyped) {
                user.shortcut("Ctrl+L");
                user.key(Qt::Key_Up);
                user.click("remove-rows");
                user.shortcut("Ctrl+L");
            } else {
                QTest::mouseClick(&user.plot("fit"), Qt::LeftButton, {}, user.pixelOf("fit", 0, 1.5));
            }
            const Scene mine = user.scene();
            isTyped ? user.click("restore-data") : user.shortcut("N");
            VERIFY_MENTIONS(user.message(), "Undo brings yours back");
            user.shortcut("Ctrl+S");
            const QByteArray later = readFile(m_folder.filePath("first.fitlab"));
            user.shortcut("Ctrl+Q");
            user.answer("Show them");
            QVERIFY(user.scene() == mine);
            user.shortcut("Ctrl+Q");
            user.answer("Save");
            user.chooseFile(m_folder.filePath(isTyped ? "typed" : "added"));
            QTRY_VERIFY(!user.window().isVisible());
            QCOMPARE(readFile(m_folder.filePath("first.fitlab")), later);
        }
    }

    void savingAndClosingTakeWhatIsBeingTyped() {
        const auto saved = [this] { return sceneFromJson(readFile(m_folder.filePath("cell.fitlab")), "scene"); };
        WindowDriver user;
        user.shortcut("Ctrl+Shift+N");
        user.shortcut("Ctrl+S");
        user.chooseFile(m_folder.filePath("cell"));
        user.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window()));
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_Return, Qt::Key_2, Qt::Key_5})
            user.key(key);
        user.shortcut("Ctrl+S");
        QCOMPARE(saved().data.table->cells, (Values{1, 25}));
        for (const Qt::Key key : {Qt::Key_3, Qt::Key_Return, Qt::Key_4})
            user.key(key);
        QVERIFY(!user.window().close());
        user.answer("Cancel");
        QCOMPARE(user.scene().data.table->cells, (Values{1, 25, 3, 4}));
        user.shortcut("Ctrl+L");
        auto& degree = user.find<QLineEdit>("model.degree");
        degree.setFocus();
        degree.selectAll();
        user.key(Qt::Key_0);
        user.shortcut("Ctrl+S");
        QCOMPARE(saved().model.degree, 0);
    }

    void closingShowsPointsThatWereSetAside() {
        WindowDriver user;
        QTest::mouseClick(&user.plot("fit"), Qt::LeftButton, {}, user.pixelOf("fit", 0, 1.5));
        const Scene mine = user.scene();
        user.trigger("demo-ridge");
        user.shortcut("Ctrl+Q");
        user.answer("Show them");
        QVERIFY(user.window().isVisible() && user.scene() == mine);
        user.shortcut("Ctrl+Q");
        user.answer("Save");
        user.chooseFile(m_folder.filePath("mine"));
        QTRY_VERIFY(!user.window().isVisible());
        QCOMPARE(readFile(m_folder.filePath("mine.fitlab")), sceneToJson(mine));
    }
};

FITLAB_SUITE(WindowFilesTest)

} // namespace fitlab::test

#include "window_files_test.moc"
