#include "core/resampling/sweep_errors.h"
#include "core/scene/rules.h"
#include "tests/core/checks.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/core/sweeps.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class SweepErrorsTest : public QObject {
    Q_OBJECT

    static Sweep sweepFor(const QString& settings) {
        const Scene scene = sceneWith(settings);
        return sweepOf(scene, makeDataset(scene.data, scene.seed));
    }

private slots:
    void listsTheValuesInTheOrderGiven() {
        QCOMPARE(sweepFor("sweep.from=4 sweep.to=2").values, (std::vector<double>{4, 3, 2}));
        const QString lambdas = "model.penalty=l2 sweep.over=lambda sweep.from=300 sweep.to=0.03 sweep.count=";
        VERIFY_AT_MOST(relativeGap(toVector(sweepFor(lambdas + "5").values), toVector({300, 30, 3, 0.3, 0.03})), 1e-15);
        QCOMPARE(sweepFor(lambdas + "1").values, std::vector<double>{300});
        QVERIFY(sweepFor("model.degree=2") == sweepFor("model.degree=9"));
        QCOMPARE(sweepFor("model.degree=27").values.back(), 27.0);
    }

    void agreesWithSingleFits_data() {
        QTest::addColumn<QString>("settings");
        for (const char* settings :
             {"sweep.from=0 sweep.to=25", "sweep.from=9 sweep.to=3 model.basis=legendre", "model.penalty=l2",
              "model.loss=absolute sweep.to=6", "model.loss=worst-case sweep.to=6",
              "model.penalty=l2 sweep.over=lambda", "model.penalty=l1 sweep.over=lambda",
              "model.penalty=l0 sweep.over=lambda", "model.penalty=degree sweep.over=lambda",
              "model.basis=rbf model.penalty=l2", "model.basis=rbf model.centres=grid sweep.over=centres sweep.to=12"})
            QTest::newRow(settings) << settings;
    }

    void agreesWithSingleFits() {
        QFETCH(QString, settings);
        const Sweep sweep = sweepFor(settings);
        const Sample sample = randomSample(1, 18);
        const Sample test = randomSample(2, 2 * blockRows + 5);
        Matrix targets(18, 2);
        targets << sample.y, randomSample(3, 18).y;
        Monitor monitor;
        const SharedPredictor fits = RegressionLearner().learnAlong(sweep, {sample.x, {}}, targets, monitor);
        const Matrix predictions = fits->predict(test.x, monitor);
        const Vector errors = fits->meanLosses(test, monitor);
        QCOMPARE(predictions.cols(), 2 * sweep.size());
        for (Index fit = 0; fit < predictions.cols(); ++fit) {
            const Vector single =
                predictionsOf(fitTo(sweep.modelAt(fit / 2), {sample.x, targets.col(fit % 2)}), test.x);
            VERIFY_AT_MOST(relativeGap(predictions.col(fit), single), 1e-7);
            VERIFY_NEAR(errors(fit), (single - test.y).array().square().mean(), 1e-6 * errors(fit));
        }
        QVERIFY(std::isnan(fits->meanLosses(test.head(0), monitor)(0)));
    }

    void givesATieToTheLeastFlexibleModel() {
        const std::vector<double> errors{3, 1, 1, undefined};
        QCOMPARE(*bestStep(sweepWith("basis=polynomial", "degree", {0, 1, 2, 3}), errors), 1);
        QCOMPARE(*bestStep(sweepWith("basis=polynomial", "degree", {3, 2, 1, 0}), errors), 2);
        QCOMPARE(*bestStep(sweepWith("penalty=l2", "lambda", {1, 2, 3, 4}), errors), 2);
        QCOMPARE(*bestStep(sweepWith("basis=polynomial", "degree", {0, 1}), {1e-30, 1e-32}, 1e-26), 0);
        QVERIFY(!bestStep(sweepWith("basis=polynomial", "degree", {0, 1}), {infinity, undefined}));
    }
};

FITLAB_SUITE(SweepErrorsTest)

} // namespace fitlab::test

#include "sweep_errors_test.moc"
