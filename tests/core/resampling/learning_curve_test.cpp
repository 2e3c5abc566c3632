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
            const std::vector<Index> order = learningOrder(data, repeat);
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

    void goesOnBeyondTheRowsThatThereAre() {
        // Least squares with p weights and random inputs has an expected test error of about σ²(1 + p/N).
        const Scene scene = sceneWith("data.n=20 model.degree=4");
        const Dataset data = datasetFor(scene);
        const Forecast ahead = forecastOf(scene.model, data, m_monitor);
        QCOMPARE(ahead.sizes.front(), 20.0);
        QCOMPARE(ahead.sizes.back(), 200.0);
        VERIFY_NEAR(ahead.test.front(), analyseFit(scene.model, data, m_monitor).testError, 1e-12);
        VERIFY_NEAR(ahead.test.back() / referenceOf(data).onTest, 1 + 5.0 / 200, 0.02);

        Scene table;
        table.data.table = tableOfSquares(30);
        QVERIFY(forecastOf(table.model, datasetFor(table), m_monitor).sizes.empty());
    }
};

FITLAB_SUITE(LearningCurveTest)

} // namespace fitlab::test

#include "learning_curve_test.moc"
