#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/labs/regularization/weight_path.h"
#include "core/models/penalty.h"
#include "core/resampling/cross_validation.h"
#include "core/resampling/sweep_errors.h"
#include "tests/core/labs/reports.h"
#include "tests/core/scenes.h"
#include "tests/core/sweeps.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class CureDemosTest : public QObject {
    Q_OBJECT

    static WeightPath pathIn(Scene scene, const Penalty* penalty) {
        Monitor monitor;
        scene.model.penalty = penalty;
        scene.sweep.range.count = 200;
        const Dataset data = makeDataset(scene.data, scene.seed);
        return analysePath(sweepOf(scene, data), data, monitor);
    }

    static bool choiceIsNearTheBest(const Scene& scene) {
        Monitor monitor;
        const Dataset data = makeDataset(scene.data, scene.seed);
        const Sweep sweep = sweepOf(scene, data);
        const Folds folds = Folds::of(scene.own<ValidationOptions>().plan, data);
        const Values test = FitCache(data).along(sweep, monitor).test;
        return test[crossValidate(sweep, data, folds, monitor).best] < 1.3 * std::ranges::min(test);
    }

private slots:
    void ridgeGoesFromWildToFlatAndNeverSelects() {
        const auto claim = [](const Scene& scene) {
            const WeightPath path = pathIn(scene, ridgePenalty());
            return std::ranges::is_sorted(path.penalty, std::greater()) && std::ranges::is_sorted(path.trainError) &&
                   path.penalty.back() < 1e-3 && std::ranges::min(path.nonZero) == 14 &&
                   1.5 * std::ranges::min(path.testError) < std::min(path.testError.front(), path.testError.back());
        };
        QCOMPARE_GE(shareOfSeeds("ridge", 30, claim), 0.9);
    }

    void lassoWeightsReachExactlyZero() {
        const auto claim = [](const Scene& scene) {
            const Values counts = pathIn(scene, lassoPenalty()).nonZero;
            return counts.front() >= 4 && counts.back() == 0 && std::ranges::count(counts, 2) > 0;
        };
        QCOMPARE_GE(shareOfSeeds("lasso", 30, claim), 0.9);
    }

    void ellipseTouchesTheDiamondAtACornerAndTheCircleElsewhere() {
        const Report report = evaluateFully(demoNamed("lasso"));
        for (const int part : {1, 2}) {
            const Figure& figure = figureIn(report, "contours", part);
            const auto sizeOf = [part](double x, double y) {
                return part == 1 ? std::hypot(x, y) : std::abs(x) + std::abs(y);
            };
            const auto& fit = layerIn<Points>(figure, "fit");
            const auto& ellipse = layerIn<Line>(figure, "same error");
            double nearest = infinity;
            for (std::size_t i = 0; i < ellipse.x.size(); ++i)
                nearest = std::min(nearest, sizeOf(ellipse.x[i], ellipse.y[i]));
            QCOMPARE_LT(std::abs(nearest - sizeOf(fit.x[0], fit.y[0])), 1e-9);
            QVERIFY(fit.x[0] != 0);
            QCOMPARE(fit.y[0] == 0, part == 2);
        }
    }

    void lowestTotalPicksTheModel() {
        for (const Penalty* penalty : {highestPowerPenalty(), weightCountPenalty()}) {
            const auto claim = [penalty](Scene scene) {
                scene.model.penalty = penalty;
                const Report report = evaluateFully(scene);
                const Figure& figure = figureIn(report, "objective");
                const Values& total = layerIn<Bars>(figure, "λ · penalty").top;
                const auto lowest = static_cast<double>(std::ranges::min_element(total) - total.begin());
                return lowest == layerIn<Points>(figure, "lowest").x[0] && lowest >= 2 && lowest <= 4;
            };
            QCOMPARE_GE(shareOfSeeds("count-parameters", 20, claim), 0.8);
        }
    }

    void validationLandsNearTheBestTestError() {
        for (const char* demo : {"hold-out", "k-fold", "leave-one-out"})
            QCOMPARE_GE(shareOfSeeds(demo, 60, choiceIsNearTheBest), 0.75);
    }

    void sealedTestSetShowsNowhere() {
        Scene scene = demoNamed("k-fold");
        const Report sealed = evaluateFully(scene);
        QCOMPARE(sealed.scores.back().text, "sealed");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, layerIn<Line>(figureIn(sealed, "validation-curve"), "test"));
        scene.own<ValidationOptions>().testRevealed = true;
        const Report open = evaluateFully(scene);
        QCOMPARE_LT(std::abs(layerIn<Line>(figureIn(open, "validation-curve"), "test").y[6] - fitIn(scene).testError),
                    1e-10);
    }

    void repeatsChooseTheTrueDegreeMostOftenButNotAlways() {
        Scene scene = demoNamed("k-fold");
        scene.own<ValidationOptions>().repeats = 200;
        const Report report = evaluateFully(scene);
        const Values& counts = layerIn<Bars>(figureIn(report, "choices"), "chosen").top;
        QCOMPARE(toVector(counts).sum(), 200);
        QVERIFY(counts[2] > 100 && counts[2] < 180);
    }

    void peekingFlattersTheWinner() {
        const Report report = evaluateFully(demoNamed("peeking"));
        QCOMPARE(headlineOf(demoNamed("peeking")), "The best score of many is too optimistic");
        const auto& winners = layerIn<Points>(figureIn(report, "flattery"), "winners");
        QCOMPARE(winners.x.size(), 200U);
        QCOMPARE_GT((toVector(winners.x).array() < toVector(winners.y).array()).count(), 140);
        QCOMPARE_LT(toVector(winners.x).mean(), 0.75 * toVector(winners.y).mean());
    }
};

FITLAB_SUITE(CureDemosTest)

} // namespace fitlab::test

#include "cure_demos_test.moc"
