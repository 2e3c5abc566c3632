#include "app/recovery.h"
#include "core/io/demos.h"
#include "core/io/examples.h"
#include "core/io/files.h"
#include "core/io/scene_file.h"
#include "tests/app/window_driver.h"
#include "tests/support/suite.h"

#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>

#include <filesystem>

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
        QVERIFY(!user.window().document().hasUnsavedPoints());
        QVERIFY(QDir(m_folder.filePath("gone")).removeRecursively());
        QTest::mouseClick(&user.plot("fit"), Qt::LeftButton, {}, user.pixelOf("fit", 0.5, 1.5));
        user.shortcut("Ctrl+S");
        QVERIFY(user.message().contains("work.fitlab") && user.window().document().hasUnsavedPoints());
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
        QVERIFY(document.path().isEmpty() && !document.isModified());
        user.click("undo");
        QVERIFY(document.path() == path && !document.isModified());
    }

    void pointsThatAnotherSceneReplacesAreMentionedAndStillUnsaved() {
        WindowDriver user;
        QTest::mouseClick(&user.plot("fit"), Qt::LeftButton, {}, user.pixelOf("fit", 0, 1.5));
        user.trigger("demo-ridge");
        QVERIFY(user.message().contains("Undo brings them back"));
        user.click("undo");
        QVERIFY(user.window().document().hasUnsavedPoints());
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

    void workComesBackAfterACrash() {
        Scene lost;
        const QDir alive(m_folder.filePath("alive"));
        const QDir crashed(m_folder.filePath("crashed"));
        {
            WindowDriver user(exampleScene("cars"));
            const Recovery recovery(user.window().parts(), user.window().lessons().authoring(), alive.path());
            user.type("model.degree", "4");
            QTRY_VERIFY_WITH_TIMEOUT(recovery.isIdle(), 60'000);
            lost = user.scene();
            // What a crash leaves: the copy, with nobody holding its lock.
            std::filesystem::copy(alive.filesystemPath(), crashed.filesystemPath(),
                                  std::filesystem::copy_options::recursive);
            for (const QString& lock : crashed.entryList({"*.lock"}))
                QFile::remove(crashed.filePath(lock));
        }
        QVERIFY(alive.isEmpty());
        WindowDriver user;
        const Recovery recovery(user.window().parts(), user.window().lessons().authoring(), crashed.path());
        QTRY_VERIFY_WITH_TIMEOUT(user.isShown("answer-1"), 60'000);
        user.click("answer-1");
        QCOMPARE(sceneToJson(user.scene()), sceneToJson(lost));
    }

    void closingAsksOnlyAboutEditedPoints() {
        WindowDriver user;
        user.type("model.degree", "3");
        QVERIFY(!user.window().document().hasUnsavedPoints());
        QTest::mouseClick(&user.plot("fit"), Qt::LeftButton, {}, user.pixelOf("fit", 0, 1.5));
        QVERIFY(!user.window().close());
        QTest::mouseClick(user.window().findChild<QMessageBox*>()->button(QMessageBox::Discard), Qt::LeftButton);
        QTRY_VERIFY(!user.window().isVisible());
    }
};

FITLAB_SUITE(WindowFilesTest)

} // namespace fitlab::test

#include "window_files_test.moc"
