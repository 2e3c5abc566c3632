#include "core/formats/scene_file.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/core/scratch_folder.h"
#include "tests/core/tables.h"
#include "tests/support/suite.h"
#include "widgets/exports/picture_scene.h"

#include <QCheckBox>
#include <QSettings>

namespace fitlab::test {

/// What the window writes of a class list.
class PrivacyTest : public QObject {
    Q_OBJECT

    static Scene classList() {
        Scene scene;
        const QByteArray text = "name,hours,grade\nAda,1,53.25\nBo,2,56\nCy,3,61\nDi,4,62\nEd,5,absent\n";
        useTable(scene, std::make_shared<Table>(imported(text, {"hours"}, "grade").table));
        scene.model.degree = 1;
        return scene;
    }

    bool holds(const QString& name, const char* word) const { return readFile(m_folder.filePath(name)).contains(word); }

    ScratchFolder m_folder;

private slots:
    void cleanup() { QSettings().clear(); }

    void aSceneKeepsOtherColumnsOnlyWhenTheBoxIsTicked() {
        WindowDriver user(classList());
        user.shortcut("Ctrl+S");
        user.click("keep-columns");
        user.answer("Save");
        user.chooseFile(m_folder.filePath("whole"));
        user.shortcut("Ctrl+Shift+S");
        QVERIFY(!user.find<QCheckBox>("keep-columns").isChecked());
        user.confirm();
        user.chooseFile(m_folder.filePath("shown"));
        user.type("model.degree", "2");
        user.shortcut("Ctrl+S");
        QVERIFY(!user.window().isWindowModified() && holds("whole.fitlab", "Ada") && holds("shown.fitlab", "53.25"));
        QVERIFY(!holds("shown.fitlab", "Ada") && !holds("shown.fitlab", "absent"));
    }

    void savingAnOldFileRemovesItsColumnsOnlyOnRequest() {
        WindowDriver user;
        user.drop(m_folder.fileWith("old.fitlab", sceneToJson(classList(), Columns::All)));
        user.type("model.degree", "2");
        user.shortcut("Ctrl+S");
        VERIFY_MENTIONS(user.message(), "with data that is not in use");
        QVERIFY(holds("old.fitlab", "Ada") && !user.window().isWindowModified());
        for (const QString reply : {"Keep that data", "Remove it"}) {
            user.shortcut("Ctrl+Shift+S");
            user.confirm();
            user.chooseFile(m_folder.filePath("old"));
            user.answer("Replace it");
            VERIFY_MENTIONS(user.question(), "only copy");
            user.answer(reply);
            QCOMPARE(holds("old.fitlab", "Ada"), reply != "Remove it");
        }
    }

    void typedPointsThatAPageHidesAreNotLeftOutUnasked() {
        WindowDriver user;
        user.shortcut("Ctrl+S");
        user.chooseFile(m_folder.filePath("typed"));
        user.window().document().openTable(classList().data.table, true);
        user.trigger("coincidence");
        user.shortcut("Ctrl+S");
        VERIFY_MENTIONS(user.question(), "does not use your table");
        user.confirm();
        QVERIFY(!holds("typed.fitlab", "53.25") && holds("typed.fitlab", "\"coincidence\""));
    }

    void aPictureCarriesMyTableOnlyWhenTheBoxIsTicked() {
        WindowDriver user(classList());
        for (const QString name : {"with.png", "without.png"}) {
            user.shortcut("Ctrl+E");
            if (name == "with.png")
                user.click("export-data");
            user.confirm();
            user.chooseFile(m_folder.filePath(name));
        }
        VERIFY_REFUSED(sceneInFile(m_folder.filePath("without.png")), "carries no scene");
        const Table carried = *sceneInFile(m_folder.filePath("with.png")).data.table;
        QVERIFY(carried.cells == user.scene().data.table->cells && !carried.origin);
        user.trigger("coincidence");
        user.shortcut("Ctrl+E");
        user.confirm();
        user.chooseFile(m_folder.filePath("luck.png"));
        QVERIFY(!sceneInFile(m_folder.filePath("luck.png")).data.table);
    }
};

FITLAB_SUITE(PrivacyTest)

} // namespace fitlab::test

#include "privacy_test.moc"
