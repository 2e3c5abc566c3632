#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/models/penalty.h"
#include "core/scene/edits.h"
#include "core/scene/point_editor.h"
#include "tests/core/checks.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class EditsTest : public QObject {
    Q_OBJECT

    static Scene afterSetting(const Scene& before, const QString& settings) {
        return edited(before, [&](Scene& scene) { scene = sceneWith(settings, scene); });
    }

private slots:
    void pointsOfAnotherDataSetCannotBeEdited() {
        const Table painted{"", {"a", "b"}, "class", {0, 0, 1}, {}};
        Scene scene;
        VERIFY_REFUSED(PointEditor(scene, painted), "last data set");
        enterLab(scene, labNamed("classification"));
        VERIFY_REFUSED(PointEditor(scene, *tableOfSquares(3)), "last data set");
    }

    void aRowIsNotEditedByANumberThatItHasLost() {
        const auto shown = tableOfSquares(5);
        Scene scene;
        PointEditor(scene, *shown).remove(1);
        VERIFY_REFUSED(PointEditor(scene, *shown).remove(3), "last data set");
        VERIFY_REFUSED(PointEditor(scene, *shown).setCell(3, 1, 0), "last data set");
        PointEditor(scene, *shown).add({0.5, 7});
        QCOMPARE(scene.data.points->cells, (std::vector<double>{0, 0, 2, 4, 3, 9, 4, 16, 0.5, 7}));
    }

    void irrelevantFeaturesCanBePenalizedAfterAnyLoss() {
        Scene scene = sceneWith("model.loss=absolute");
        enterLab(scene, labNamed("irrelevant-features"));
        QVERIFY(afterSetting(scene, "model.penalty=l1").model.penalty == lassoPenalty());
    }

    void bringsTheModelIntoLine() {
        QCOMPARE(afterSetting(sceneWith("model.basis=legendre model.degree=90"), "model.basis=polynomial").model.degree,
                 30);
        QCOMPARE(afterSetting(sceneWith("model.penalty=l2 model.lambda=1e-12"), "model.penalty=l1").model.lambda, 1e-9);
        QVERIFY(afterSetting(sceneWith("model.lambda=0"), "model.penalty=l2").model.lambda > 0);
        QCOMPARE(afterSetting({}, "model.basis=rbf model.centres=manual").model.manualCentres,
                 asPoints({-0.5, 0, 0.5}));
        VERIFY_REFUSED(afterSetting({}, "model.degree=31"), "model.degree");
    }

    void dropsOrClampsTheBoundsOfASweep() {
        const Scene before = sceneWith("model.basis=legendre sweep.from=2 sweep.to=80");
        QCOMPARE(*afterSetting(before, "model.basis=polynomial").sweep.range.to, 30.0);
        QVERIFY(afterSetting(before, "model.basis=rbf").sweep == SweepOptions());
        QVERIFY(afterSetting(before, "data.n=5").sweep == before.sweep);
    }

    void dropsCentresThatNoLongerFitTheInputs() {
        Scene before = sceneWith("model.basis=rbf model.centres=manual model.manual_centres=0 data.hidden_effect=1");
        pinFit(before);
        const Scene after = afterSetting(before, "data.hidden_revealed=true");
        QVERIFY(after.model.manualCentres.empty() && after.model.centres == Centres::Data);
        QVERIFY(after.pins.front() == after.model);
    }

    void countsPeeksUntilTheDataIsNew() {
        Scene scene = afterSetting(afterSetting({}, "cv.test_revealed=true"), "model.degree=3");
        QVERIFY(!scene.own<ValidationOptions>().testRevealed);
        scene = afterSetting(scene, "cv.test_revealed=true");
        QCOMPARE(scene.own<ValidationOptions>().peeks, 2);
        QVERIFY(edited(scene, drawNewData).own<ValidationOptions>() == ValidationOptions());
    }

    void keepsTheNewestDistinctPins() {
        Scene scene;
        for (int degree = 0; degree <= maxPins; ++degree) {
            scene.model.degree = degree;
            pinFit(scene);
            pinFit(scene);
        }
        QCOMPARE(std::ssize(scene.pins), maxPins);
        QCOMPARE(scene.pins.front().degree, 1);
    }

    void enteringALabDropsTheTitle() {
        QVERIFY(edited(sceneWith("title=Old"), [](Scene& scene) {
                    enterLab(scene, labNamed("regularization"));
                }).title.isEmpty());
        QCOMPARE(edited(sceneWith("seed=9007199254740991"), drawNewData).seed, 1);
    }

    void editsACopyOfThePoints() {
        const Scene first = edited({}, [](Scene& scene) {
            PointEditor editor(scene, *tableOfSquares(3));
            editor.move(1, 5, 6);
            editor.add({7, 8});
            editor.add({undefined, 1});
            editor.move(0, 1, infinity);
            editor.move(99, 1, 1);
        });
        const Scene second = edited(first, [](Scene& scene) { PointEditor(scene, *scene.data.points).remove(0); });
        QCOMPARE(first.data.points->cells, (std::vector<double>{0, 0, 5, 6, 2, 4, 7, 8}));
        QCOMPARE(second.data.points->cells, (std::vector<double>{5, 6, 2, 4, 7, 8}));
        QCOMPARE(second.data.n, 3);
        QVERIFY(afterSetting(second, "model.degree=1").data.points);
        QVERIFY(!edited(second, drawNewData).data.points);
    }

    void editsATableAndKeepsItsRowIds() {
        Scene scene;
        useTable(scene, tableOfSquares(2));
        PointEditor editor(scene, *tableOfSquares(2));
        editor.add({9, 9});
        editor.remove(0);
        QCOMPARE(scene.data.table->rowIds, (std::vector<std::int64_t>{1, Table::addedRow}));
        editor.remove(0);
        VERIFY_REFUSED(editor.remove(0), "last point");
    }
};

FITLAB_SUITE(EditsTest)

} // namespace fitlab::test

#include "edits_test.moc"
