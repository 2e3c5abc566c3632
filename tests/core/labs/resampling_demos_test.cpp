#include "core/labs/learning_curves/learning_curves_lab.h"
#include "core/resampling/ensemble.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class ResamplingDemosTest : public QObject {
    Q_OBJECT

    static Decomposition partsOf(const Scene& scene) {
        Monitor monitor;
        const Dataset data = makeDataset(scene.data, scene.seed);
        Ensemble ensemble(scene.own<EnsembleOptions>(), data, {scene.model});
        ensemble.grow(monitor);
        return ensemble.sampled();
    }

    static Values curveOf(const Scene& scene, const QString& plot, const QString& name) {
        const Report report = evaluateFully(scene);
        return layerIn<Line>(figureIn(report, plot), name).y;
    }

    /// Without the part that goes on beyond the scene's own points.
    static Values learningCurveOf(const Scene& scene, const QString& name) {
        const Report report = evaluateFully(scene);
        const Line& line = layerIn<Line>(figureIn(report, "learning-curve"), name);
        return {line.y.begin(), line.y.begin() + (std::ranges::upper_bound(line.x, scene.data.n) - line.x.begin())};
    }

private slots:
    void flexibleFitsScatterAroundTheTruth() {
        const auto claim = [](const Scene& scene) {
            return partsOf(scene).variance[0] > partsOf(scene).bias2[0] && partsOf(scene).variance[0] > 0.1;
        };
        QCOMPARE_GE(shareOfSeeds("high-variance", 50, claim), 0.8);
        QCOMPARE(headlineOf(demoNamed("high-variance")), "Overfitting");
    }

    void linesAgreeAndAreAllWrong() {
        QCOMPARE(demoNamed("high-bias").data, demoNamed("high-variance").data);
        const auto claim = [](const Scene& scene) {
            return partsOf(scene).bias2[0] > 5 * partsOf(scene).variance[0] && headlineOf(scene) == "Underfitting";
        };
        QCOMPARE_GE(shareOfSeeds("high-bias", 30, claim), 0.95);
    }

    void partsAddUpToTheMeasuredTestError() {
        Scene scene = demoNamed("tradeoff");
        const Values total = curveOf(scene, "decomposition", "total");
        QVERIFY(std::ranges::is_sorted(curveOf(scene, "decomposition", "variance")));
        QCOMPARE(std::ranges::min_element(total) - total.begin(), 3);
        for (const int degree : {1, 3, 9}) {
            scene.model.degree = degree;
            double measured = 0;
            for (scene.seed = 0; scene.seed < 200; ++scene.seed)
                measured += fitIn(scene).testError / 200;
            QCOMPARE_LT(std::abs(measured / total[degree] - 1), 0.05);
        }
    }

    void revealingTheHiddenInputRemovesTheNoiseFloor() {
        Scene scene = demoNamed("missing-feature");
        VERIFY_MENTIONS(evaluateFully(scene).verdict->explanation, "cannot see causes 100%");
        QCOMPARE_GT(curveOf(scene, "decomposition", "total")[2], std::pow(scene.data.hiddenEffect, 2) / 3);
        QCOMPARE_GT(fitIn(scene).testError, 0.1);
        scene.data.hiddenRevealed = true;
        QCOMPARE(evaluateFully(scene).scores.back().text, "0");
        QCOMPARE_LT(curveOf(scene, "decomposition", "total")[2], 1e-20);
        QCOMPARE_LT(fitIn(scene).testError, 1e-20);
    }

    void legendreErrorPeaksAndFallsButMonomialErrorDoesNot() {
        Scene scene = demoNamed("double-descent");
        const Values total = curveOf(scene, "decomposition", "total");
        QCOMPARE(total.size(), 201U);
        QCOMPARE(std::ranges::max_element(total) - total.begin(), scene.data.n - 1);
        QCOMPARE_LT(total[30], total[19] / 1000);
        QCOMPARE_LT(total[200], 2 * total[3]);
        VERIFY_MENTIONS(evaluateFully(scene).verdict->explanation, "double descent");
        scene.model = {};
        scene.sweep.range.to = 30;
        const Values monomial = curveOf(scene, "decomposition", "total");
        QCOMPARE_GT(monomial[30], monomial[19]);
    }

    void underfitCurvesMeetAboveTheFloor() {
        const auto claim = [](const Scene& scene) {
            const double train = learningCurveOf(scene, "training").back();
            const Values test = learningCurveOf(scene, "test");
            return std::abs(train / test.back() - 1) < 0.25 && test[test.size() / 2] < 1.2 * test.back() &&
                   train > 3 * std::pow(scene.data.noise, 2) && headlineOf(scene) == "Underfitting";
        };
        QCOMPARE_GE(shareOfSeeds("curves-underfit", 20, claim), 0.9);
    }

    void overfitCurvesLeaveAGapThatMoreDataCloses() {
        const auto claim = [](Scene scene) {
            scene.own<LearningOptions>().repeats = 8;
            const Values train = learningCurveOf(scene, "training");
            const Values test = learningCurveOf(scene, "test");
            const bool gap =
                train.back() > train.front() && test.back() < test.front() && headlineOf(scene) == "Overfitting";
            scene.data.n = 1000;
            const FitResult large = fitIn(scene);
            return gap && large.testError - large.train.meanSquared < (test.back() - train.back()) / 3;
        };
        QCOMPARE_GE(shareOfSeeds("curves-overfit", 20, claim), 0.8);
    }
};

FITLAB_SUITE(ResamplingDemosTest)

} // namespace fitlab::test

#include "resampling_demos_test.moc"
