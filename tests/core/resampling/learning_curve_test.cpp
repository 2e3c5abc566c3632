#include "core/labs/learning_curves/learning_curves_lab.h"
#include "core/resampling/fit.h"
#include "core/resampling/learning_curve.h"
#include "tests/core/checks.h"
#include "tests/core/reference_fit.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class LearningCurveTest : public QObject {
    Q_OBJECT

    static LearningCurve curveOf(const Scene& scene, const Dataset& data) {
        return {scene.model, data, scene.own<LearningOptions>().sizes, scene.own<LearningOptions>().repeats};
    }

    Monitor m_monitor;

private slots:
    void sizesRiseToAllRows() {
        for (const int rows : {1, 2, 3, 14, 15, 100, 5000}) {
            for (const int wanted : {1, 2, 14, 1000}) {
                const Scene scene = sceneWith(QString("data.n=%1 learning.sizes=%2").arg(rows).arg(wanted));
                const Dataset data = makeDataset(scene.data, scene.seed);
                const std::vector<Index> sizes = curveOf(scene, data).sizes();
                QCOMPARE(std::ssize(sizes), std::min(rows, wanted));
                QVERIFY(sizes.front() >= 1);
                QCOMPARE(sizes.back(), rows);
                QVERIFY(std::ranges::adjacent_find(sizes, std::greater_equal()) == sizes.end());
            }
        }
    }

    void eachPointIsAFitToItsOwnSubset() {
        Scene scene = sceneWith("model.degree=3 model.penalty=l2 model.lambda=1 learning.sizes=4 learning.repeats=3");
        scene.data.table = tableOfSquares(30);
        const Dataset data = makeDataset(scene.data, scene.seed);
        LearningCurve curve = curveOf(scene, data);
        curve.grow(m_monitor);
        QCOMPARE(curve.repeats(), 3);
        for (Index repeat = 0; repeat < 3; ++repeat) {
            const std::vector<Index> order = learningOrder(scene.seed, repeat, data.train.size());
            for (Index step = 0; step < 4; ++step) {
                const Sample subset = data.train.subset(std::span(order).first(curve.sizes()[step]));
                const auto errorOn = [&](const Sample& sample) {
                    return (referenceFit(scene.model, subset, sample.x).predictions - sample.y).array().square().mean();
                };
                VERIFY_NEAR(curve.trainErrors()(step, repeat) / errorOn(subset), 1, 1e-9);
                VERIFY_NEAR(curve.testErrors()(step, repeat) / errorOn(data.test), 1, 1e-9);
            }
        }
    }

    void followsTheoryForATrueModel() {
        // With p parameters and n points the training error is σ²(1 − p/n), and the test error near σ²(1 + p/n).
        const Scene scene = sceneWith("data.n=4000 data.noise=1 model.degree=2 learning.sizes=8 learning.repeats=300");
        const Dataset data = makeDataset(scene.data, scene.seed);
        LearningCurve curve = curveOf(scene, data);
        curve.grow(m_monitor);
        for (Index step = 0; step < 7; ++step) {
            const double share = 3 / static_cast<double>(curve.sizes()[step]);
            VERIFY_NEAR(curve.trainErrors().row(step).mean() / curve.trainErrors()(7, 0), 1 - share, 0.07);
            if (share < 0.1)
                VERIFY_NEAR(curve.testErrors().row(step).mean() / curve.testErrors()(7, 0), 1 + share, 0.02);
        }
    }

    void namesTheTrouble() {
        const std::vector<std::pair<QString, Diagnosis>> cases{
            {"data.n=200 model.degree=0", Diagnosis::Underfitting},
            {"data.n=200 model.degree=2", Diagnosis::Good},
            {"data.n=18 model.degree=15", Diagnosis::Overfitting},
            {"data.noise=0 model.degree=2", Diagnosis::Good},
            {"data.noise=0 model.degree=1", Diagnosis::Underfitting},
            {"data.n=200 model.penalty=l2 model.lambda=1e4", Diagnosis::Underfitting}};
        for (const auto& [settings, expected] : cases) {
            const Scene scene = sceneWith(settings);
            const Dataset data = makeDataset(scene.data, scene.seed);
            const FitResult fit = analyseFit(scene.model, data, m_monitor);
            QVERIFY2(diagnose(fit.train.meanSquared, fit.testError, errorFloor(scene.model, data, m_monitor),
                              data.train) == expected,
                     qPrintable(settings));
        }
    }

    void aTablesFloorIsTheBestThatItsBasisReaches() {
        Scene scene = sceneWith("model.degree=1");
        scene.data.table = tableOfSquares(30);
        VERIFY_AT_MOST(errorFloor(scene.model, makeDataset(scene.data, 1), m_monitor), 1e-18);
        scene.data.testFraction = 0;
        const Dataset untested = makeDataset(scene.data, 1);
        QVERIFY(std::isnan(errorFloor(scene.model, untested, m_monitor)));
        QVERIFY(!diagnose(1, undefined, undefined, untested.train));
    }
};

FITLAB_SUITE(LearningCurveTest)

} // namespace fitlab::test

#include "learning_curve_test.moc"
