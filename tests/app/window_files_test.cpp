#include "core/io/demos.h"
#include "core/io/files.h"
#include "core/io/scene_file.h"
#include "tests/app/window_driver.h"
#include "tests/support/suite.h"
#include "widgets/column_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QMessageBox>
#include <QPushButton>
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
    void exportsEveryFormat() {
        WindowDriver user;
        for (const auto& [ending, start] :
             {std::pair{"png", "\x89PNG"}, {"svg", "<?xml"}, {"pdf", "%PDF"}, {"csv", "plot,series"}}) {
            const QString path = m_folder.filePath(QString("plot.") + ending);
            user.shortcut("Ctrl+E");
            user.chooseFile(path);
            QVERIFY2(readFile(path).startsWith(start), ending);
        }
        QCOMPARE(QImage(m_folder.filePath("plot.png")).size(), QSize(1800, 1200));
        user.shortcut("Ctrl+Shift+E");
        user.chooseFile(m_folder.filePath("lab.svg"));
        QVERIFY(readFile(m_folder.filePath("lab.svg")).contains(">Overfitting<"));
        user.shortcut("Ctrl+E");
        user.chooseFile(m_folder.filePath("plot.bmp"));
        QVERIFY(user.message().contains("plot.bmp"));
    }

    void copiesToTheClipboard() {
        WindowDriver user;
        user.shortcut("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->image().size(), QSize(2400, 1600));
    }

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
             {written("cut.fitlab", "{\"format\": 1, \"mod"), written("new.fitlab", "{\"format\": 2}"),
              written("rule.fitlab", "{\"format\": 1, \"model\": {\"degree\": 99}}"),
              written("words.csv", "a,b\nx,y\n"), m_folder.filePath("missing.csv")}) {
            user.window().open(path);
            user.settle();
            QVERIFY2(user.message().contains(path), qPrintable(user.message()));
            QVERIFY(user.scene() == Scene{});
        }
    }

    void aTableOpensThroughTheColumnDialog() {
        WindowDriver user;
        user.shortcut("Ctrl+T");
        user.chooseFile(written("cars.csv", "town,<b>speed,distance\nA,1,2\nB,2,4.5\nC,3,NA\nD,4,8\nE,5,11\n"));
        QTest::keyClick(user.window().findChild<ColumnDialog*>(), Qt::Key_Return);
        QVERIFY(user.showsFreshResult());
        QCOMPARE(user.plot("fit").frame().xAxis().label, "<b>speed");
        QVERIFY(user.message().contains("line 4"));
        user.click("restore-data");
        QVERIFY(!user.scene().data.table);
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
