#include "core/formats/demos.h"
#include "core/formats/scene_file.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/core/full_disk.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QSemaphore>

namespace fitlab::test {

class WindowExportsTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

private slots:
    void exportsEveryFormat() {
        WindowDriver user;
        int format = 0;
        for (const auto& [ending, start] :
             {std::pair{"png", "\x89PNG"}, {"svg", "<?xml"}, {"pdf", "%PDF"}, {"csv", "\xEF\xBB\xBFplot,series"}}) {
            user.shortcut("Ctrl+E");
            user.choose("export-format", format++);
            user.confirm();
            user.chooseFile(m_folder.filePath("plot"));
            QVERIFY2(readFile(m_folder.filePath(QString("plot.") + ending)).startsWith(start), ending);
        }
        QCOMPARE(QImage(m_folder.filePath("plot.png")).size(), QSize(1800, 1200));
        user.shortcut("Ctrl+Shift+E");
        user.confirm();
        user.chooseFile(m_folder.filePath("lab.svg"));
        QVERIFY(readFile(m_folder.filePath("lab.svg")).contains(">Overfitting<"));
        user.shortcut("Ctrl+E");
        user.confirm();
        user.chooseFile(m_folder.filePath("figure 2.1"));
        VERIFY_MENTIONS(user.message(), "Exported figure 2.1.");
    }

    void aPictureReopensItsSceneUnlessThatIsSwitchedOff() {
        WindowDriver user(demoNamed("losses"));
        for (const char* name : {"with.png", "without.png"}) {
            user.shortcut("Ctrl+E");
            user.choose("export-format", 0);
            if (name == QString("without.png"))
                user.click("export-scene");
            user.confirm();
            user.chooseFile(m_folder.filePath(name));
        }
        user.trigger("demo-ridge");
        user.drop(m_folder.filePath("without.png"));
        VERIFY_MENTIONS(user.message(), "without.png");
        QVERIFY(user.scene() == demoNamed("ridge"));
        user.drop(m_folder.filePath("with.png"));
        QCOMPARE(sceneToJson(user.scene()), sceneToJson(demoNamed("losses")));
    }

    void exportsASlidersSweepAsFrames() {
        WindowDriver user;
        user.shortcut("Ctrl+E");
        user.choose("export-format", 1);
        user.choose("export-frames", user.find<QComboBox>("export-frames").findData("model.degree"));
        user.type("export-to", "2");
        user.chooseFile(m_folder.filePath("sweep.svg"));
        QCOMPARE(QDir(m_folder.path()).entryList({"sweep*"}),
                 (QStringList{"sweep-001.svg", "sweep-002.svg", "sweep-003.svg"}));
        QVERIFY(readFile(m_folder.filePath("sweep-003.svg")).contains("degree 2"));
    }

    void quittingWaitsForAnExportUnlessThatFails() {
        for (const bool diskIsFull : {true, false}) {
            WindowDriver user;
            user.shortcut("Ctrl+E");
            user.choose("export-format", 1);
            user.confirm();
            // Holds the export up until the window has been told to close.
            QSemaphore gate;
            FileJobs& jobs = user.window().parts().jobs;
            jobs.start({}, [&gate](Monitor&) {
                gate.acquire();
                return [] {};
            });
            user.typeFileName(m_folder.filePath("last.svg"));
            const bool closedAtOnce = user.window().close();
            {
                const auto full = diskIsFull ? std::make_unique<FullDisk>() : nullptr;
                gate.release();
                user.settle();
            }
            QVERIFY(!closedAtOnce);
            QCOMPARE(QFile::exists(m_folder.filePath("last.svg")), !diskIsFull);
            QCOMPARE(user.window().isVisible(), diskIsFull);
            QCOMPARE(user.question(), "");
        }
    }

    void copiesToTheClipboard() {
        WindowDriver user;
        user.shortcut("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->image().size(), QSize(2400, 1600));
        user.shortcut("Ctrl+Shift+Y");
        VERIFY_MENTIONS(QApplication::clipboard()->text(), "from sklearn");
    }
};

FITLAB_SUITE(WindowExportsTest)

} // namespace fitlab::test

#include "window_exports_test.moc"
