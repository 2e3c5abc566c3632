#include "core/formats/demos.h"
#include "core/formats/examples.h"
#include "core/formats/lesson_file.h"
#include "core/formats/scene_file.h"
#include "core/formats/shown_data.h"
#include "core/formats/tables/table_origin.h"
#include "core/labs/lab.h"
#include "core/scene/edits.h"
#include "core/scene/point_editor.h"
#include "tests/core/checks.h"
#include "tests/core/scenes.h"
#include "tests/core/scratch_folder.h"
#include "tests/core/tables.h"
#include "tests/support/suite.h"

namespace fitlab::test {

class ShownDataTest : public QObject {
    Q_OBJECT

    static Scene classList(const QStringList& inputs = {"hours"}, const QString& target = "grade") {
        QByteArray text = "# Private\nname,hours,group,grade,outcome\nOdd,2,Annex,77.75,expelled\n";
        for (int row = 0; row < 16; ++row)
            text += QString("Pupil%1,%1,%2,%3,%4\n")
                        .arg(row)
                        .arg(row % 2 == 0 ? "east" : "west")
                        .arg(50.25 + 3 * row + row % 5)
                        .arg(row % 3 == 0 ? "fail" : "pass")
                        .toUtf8();
        Scene scene;
        useTable(scene, std::make_shared<Table>(imported(text + "Away,3,Hospital,,\n", inputs, target).table));
        return scene;
    }

    static QString secretsIn(const QByteArray& file) {
        QStringList found;
        for (const char* word : {"Private", "Pupil", "Hospital", "Annex", "expelled", "data.csv"}) {
            if (file.contains(word))
                found << word;
        }
        return found.join(' ');
    }

    static Scene withoutFirstRow(Scene scene) {
        const Table shown = *scene.data.table;
        PointEditor(scene, shown).remove(0);
        return scene;
    }

    ScratchFolder m_folder;

private slots:
    void theSourceAndItsNameAreWrittenOnlyOnRequest() {
        const Scene scene = classList();
        QCOMPARE(secretsIn(sceneToJson(scene)), "");
        QCOMPARE(sceneFromJson(sceneToJson(scene), "scene").data.table->cells, scene.data.table->cells);
        const Table whole = *sceneFromJson(sceneToJson(scene, Columns::All), "scene").data.table;
        QVERIFY(whole.name == "data.csv" && whole.origin && whole.origin->text == scene.data.table->origin->text);
    }

    void aRemovedRowTakesItsLabelsAlongAndChangesNoResult() {
        for (const Scene& whole : {classList({"hours", "group"}), classList({"hours", "grade"}, "outcome")}) {
            const Scene scene = withoutFirstRow(sceneWith("model.penalty=l2", whole));
            const QByteArray json = sceneToJson(scene);
            QCOMPARE(secretsIn(json), "");
            QVERIFY(!json.contains("77.75"));
            const std::vector<Score> scores = evaluateFully(scene).scores;
            QVERIFY(!scores.empty() && evaluateFully(sceneFromJson(json, "scene")).scores == scores);
        }
        const Table classes = *withShownDataOnly(withoutFirstRow(classList({"hours"}, "outcome"))).data.table;
        QCOMPARE(classes.labels, (QStringList{"fail", "pass"}));
        QVERIFY(classes.cells[1] == 0 && classes.cells[3] == 1);
    }

    void aLabThatUsesNoTableHoldsNone() {
        const Scene scene = sceneWith("lab=coincidence", classList());
        QVERIFY(hasUnshownData(scene) && !showsOwnTable(scene));
        QVERIFY(!sceneToJson(scene).contains("50.25"));
    }

    void builtInTablesAreKnownByTheirContent() {
        for (const Scene& scene : {exampleScene("iris"), demoNamed("leverage")}) {
            QVERIFY(withShownDataOnly(scene) == scene);
            QVERIFY(!hasOwnTable(sceneFromObject(sceneToObject(scene), {})));
            QVERIFY(hasOwnTable(withoutFirstRow(scene)));
        }
        Scene namesake = classList();
        auto table = std::make_shared<Table>(*namesake.data.table);
        table->name = exampleScene("cars").data.table->name;
        namesake.data.table = table;
        QVERIFY(hasOwnTable(namesake));
    }

    void aLessonHoldsEachShownTableOnce() {
        const Scene scene = withoutFirstRow(classList({"hours", "group"}));
        Lesson lesson{"Grades", {}, {{"Ask", scene}, {"Reach", scene}}};
        lesson.steps[0].task = Question{{"Yes", "No"}, 0, {}, sceneWith("model.degree=0", scene), {}, {}};
        lesson.steps[1].task = Goal{{Claim("model.degree = 0")}, {}, {}, sceneWith("model.degree=0", scene)};
        lesson.steps.push_back({"Luck", sceneWith("lab=coincidence", classList())});
        lesson.steps.push_back({.text = "Mystery", .scene = classList(), .task = Challenge()});
        const QString path = m_folder.filePath("grades.fitlesson");
        saveLesson(lesson, path);
        QCOMPARE(secretsIn(readFile(path)), "");
        QCOMPARE(readFile(path).count("50.25"), 1);
        QCOMPARE(lessonNamed(path).steps[0].question()->revealed.data.table->cells, scene.data.table->cells);
    }

    void aFileKeepsWhatItHeldAndGainsNothing() {
        const QString path = m_folder.filePath("held.fitlab");
        const Scene scene = classList();
        const Scene elsewhere = sceneWith("lab=coincidence", scene);
        QVERIFY(!keepingUnshownDataOf(path, scene));
        saveScene(scene, path, Columns::All);
        QVERIFY(keepingUnshownDataOf(path, elsewhere) == elsewhere);
        QVERIFY(keepingUnshownDataOf(path, classList({"grade"}, "hours")));
        Scene other;
        useTable(other, std::make_shared<Table>(imported("hours,grade,x\n1,2,3\n4,5,6\n", {"hours"}, "grade").table));
        QVERIFY(!keepingUnshownDataOf(path, other));
        saveScene(scene, path);
        QVERIFY(!keepingUnshownDataOf(path, scene));
        const QByteArray rows = sceneToJson(keepingUnshownDataOf(path, elsewhere).value_or(Scene()), Columns::All);
        QVERIFY(rows.contains("50.25"));
        QCOMPARE(secretsIn(rows), "");
    }
};

FITLAB_SUITE(ShownDataTest)

} // namespace fitlab::test

#include "shown_data_test.moc"
