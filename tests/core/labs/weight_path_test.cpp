#include "core/labs/regularization/weight_path.h"
#include "core/models/penalty.h"
#include "core/resampling/fit.h"
#include "core/scene/rules.h"
#include "tests/core/checks.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/core/sweeps.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class WeightPathTest : public QObject {
    Q_OBJECT

    Monitor m_monitor;
    Dataset m_data = makeDataset({}, 1);

private slots:
    void tradesErrorForPenalty() {
        for (const QString penalty : {"l2", "l1", "l0", "degree"}) {
            const Sweep sweep = sweepOf(sceneWith("lab=regularization model.penalty=" + penalty), m_data);
            const WeightPath path = analysePath(sweep, m_data, m_monitor);
            QVERIFY(path.converged && path.exhaustive);
            for (Index step = 0; step < sweep.size(); ++step) {
                const FitResult single = analyseFit(sweep.modelAt(step), m_data, m_monitor);
                VERIFY_AT_MOST(relativeGap(path.weights.col(step), single.weights), 1e-7);
                VERIFY_NEAR(path.trainError[step] / single.train.meanSquared, 1, 1e-7);
                VERIFY_NEAR(path.testError[step] / single.testError, 1, 1e-7);
                const Index before = std::max<Index>(step - 1, 0);
                VERIFY_AT_MOST(path.trainError[before], path.trainError[step] + 1e-12);
                VERIFY_AT_MOST(path.penalty[step], path.penalty[before]);
            }
            QCOMPARE(path.nonZero.back(), penalty == "l2" ? 12.0 : 0.0);
            VERIFY_NEAR(path.degreesOfFreedom.back(), 1, 0.05);
        }
    }

    void measuresEachPenaltyWithoutTheIntercept() {
        const auto features = featuresOf(modelWith("degree=4"), m_data.inputsOf(m_data.train));
        const Vector weights = toVector({9, -3, 0, 4, 0});
        QCOMPARE(ridgePenalty()->of(weights, *features), 25.0);
        QCOMPARE(lassoPenalty()->of(weights, *features), 7.0);
        QCOMPARE(weightCountPenalty()->of(weights, *features), 2.0);
        QCOMPARE(highestPowerPenalty()->of(weights, *features), 3.0);
        QCOMPARE(noPenalty()->of(weights, *features), 0.0);
    }

    void needsAPenalty() { VERIFY_REFUSED(analysePath(sweepOf(Scene(), m_data), m_data, m_monitor), "model.penalty"); }
};

FITLAB_SUITE(WeightPathTest)

} // namespace fitlab::test

#include "weight_path_test.moc"
