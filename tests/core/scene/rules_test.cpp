#include "core/data/table_split.h"
#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/scene/rules.h"
#include "tests/core/checks.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheKeyThatBreaksARule() {
        const std::vector<std::pair<QString, QString>> cases{
            {"model.degree=31", "model.degree"},
            {"model.penalty=l1 model.lambda=1e-10", "model.lambda"},
            {"model.loss=absolute model.penalty=l2", "model.loss=absolute"},
            {"model.basis=rbf model.penalty=degree", "model.penalty=degree"},
            {"data.x_min=1", "data.x_min"},
            {"data.function=custom data.formula=2x", "data.formula"},
            {"data.function=custom data.formula=1/x", "x = 0"},
            {"sweep.to=31", "sweep.to"},
            {"sweep.from=1.5", "sweep.from"},
            {"model.penalty=l2 sweep.over=lambda sweep.from=0", "sweep.from"}};
        for (const auto& broken : cases)
            VERIFY_REFUSED(validate(sceneWith(broken.first)), broken.second);
        Scene scene;
        scene.pins = {modelWith("degree=31")};
        VERIFY_REFUSED(validate(scene), "model.degree");
    }

    void acceptsKeysThatDoNotApply() {
        for (const char* settings : {"", "model.degree=200 model.basis=legendre", "model.degree=200 model.basis=rbf",
                                     "data.formula=2x", "model.lambda=1e-12", "model.penalty=l1 model.lambda=0",
                                     "sweep.over=gamma sweep.from=0.5", "cv.folds=500"})
            QCOMPARE(refusalOf([&] { validate(sceneWith(settings)); }), QString());
    }

    void sweepsWhatTheModelHas() {
        const std::vector<std::pair<QString, QString>> cases{
            {"", "degree"},
            {"sweep.over=lambda", "degree"},
            {"sweep.over=lambda model.penalty=l1", "lambda"},
            {"model.basis=rbf sweep.over=degree", "gamma"},
            {"model.basis=rbf sweep.over=centres", "gamma"},
            {"model.basis=rbf sweep.over=centres model.centres=grid", "centres"},
            {"lab=regularization model.penalty=l2 sweep.over=degree", "lambda"}};
        for (const auto& [settings, expected] : cases)
            QVERIFY2(sweptIn(sceneWith(settings)).id == expected, qPrintable(settings));
    }

    void countsRowsAndFolds() {
        Scene scene = sceneWith("cv.folds=20");
        QCOMPARE(trainingRowCount(scene), 18);
        scene.data.points = tableOfSquares(4);
        QCOMPARE(trainingRowCount(scene), 4);
        scene.data.table = tableOfSquares(10);
        QCOMPARE(trainingRowCount(scene), 7);
        QCOMPARE(foldCount(scene), 7);
        QCOMPARE(foldCount(sceneWith("cv.method=hold-out", scene)), 1);
        QCOMPARE(testRowCount(*tableOfSquares(2), 0.9), 1);
    }
};

FITLAB_SUITE(RulesTest)

} // namespace fitlab::test

#include "rules_test.moc"
