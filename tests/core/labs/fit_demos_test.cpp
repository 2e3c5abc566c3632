#include "core/labs/fit/elephant.h"
#include "core/labs/fit/guess.h"
#include "core/models/bases/polynomial.h"
#include "core/models/bases/rbf.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class FitDemosTest : public QObject {
    Q_OBJECT

private slots:
    void lineMissesTheShapeAndParabolaGetsIt() {
        const auto claim = [](const Scene& scene) {
            const double parabola = fitIn(scene).testError;
            return fitIn(scene, scene.pins[0]).testError > 2.5 * parabola &&
                   parabola < 1.8 * std::pow(scene.data.noise, 2);
        };
        QCOMPARE_GE(shareOfSeeds("line-or-parabola", 50, claim), 0.9);
        QCOMPARE(headlineOf(demoNamed("line-or-parabola")), "Good fit");
    }

    void wigglyWinsOnTrainingAndLosesOnTest() {
        QCOMPARE(demoNamed("wiggly").data, demoNamed("line-or-parabola").data);
        QCOMPARE(demoNamed("wiggly").seed, demoNamed("line-or-parabola").seed);
        const auto claim = [](const Scene& scene) {
            const FitResult high = fitIn(scene);
            const FitResult low = fitIn(scene, scene.pins[0]);
            return high.train.meanSquared < low.train.meanSquared && high.testError > 3 * low.testError &&
                   headlineOf(scene) == "Overfitting";
        };
        QCOMPARE_GE(shareOfSeeds("wiggly", 50, claim), 0.85);
    }

    void interpolationPassesThroughEveryPoint() {
        const auto claim = [](const Scene& scene) {
            return scene.model.degree == scene.data.n - 1 && fitIn(scene).train.worst < 1e-13;
        };
        QCOMPARE(shareOfSeeds("interpolation", 30, claim), 1);
    }

    void moreDataMakesDegreesAgreeButNotTheLine() {
        const auto claim = [](const Scene& scene) {
            const auto distance = [&, own = fitIn(scene).fitted](const Model& pin) {
                return std::sqrt((fitIn(scene, pin).fitted - own).array().square().mean());
            };
            return distance(scene.pins[0]) > 0.35 && distance(scene.pins[1]) < 0.08 && distance(scene.pins[2]) < 0.08;
        };
        QCOMPARE_GE(shareOfSeeds("more-data", 20, claim), 0.95);
    }

    void probeReadsTheFeaturesAndTheFarCentreIsAlmostZero() {
        Scene scene = demoNamed("rbf-features");
        for (const double x : {-10.0, -7.0, -3.0, 2.0}) {
            scene.show.probeX = x;
            const Report report = evaluateFully(scene);
            const Values read = layerIn<Points>(figureIn(report, "features"), "reading").y;
            QCOMPARE(read.size(), 3U);
            for (std::size_t j = 0; j < read.size(); ++j)
                QCOMPARE(read[j], std::exp(-scene.model.gamma * std::pow(x - scene.model.manualCentres[j][0], 2)));
            QCOMPARE_LT(read[2], 0.02);
        }
    }

    void widthDecidesBetweenUnderAndOverfitting() {
        const auto says = [](const char* headline) {
            return [=](const Scene& scene) { return headlineOf(scene) == headline; };
        };
        QCOMPARE_GE(shareOfSeeds("rbf-wide", 30, says("Underfitting")), 0.9);
        QCOMPARE_GE(shareOfSeeds("rbf-narrow", 30, says("Overfitting")), 0.9);
        QCOMPARE(headlineOf(demoNamed("rbf-right")), "Good fit");
        const auto beatsBoth = [](const Scene& scene) {
            return 2 * fitIn(scene).testError < std::min(fitIn(scene, demoNamed("rbf-wide").model).testError,
                                                         fitIn(scene, demoNamed("rbf-narrow").model).testError);
        };
        QCOMPARE_GE(shareOfSeeds("rbf-right", 30, beatsBoth), 0.9);
    }

    void weightedBumpsAddUpToTheFit() {
        const Report report = evaluateFully(demoNamed("rbf-right"));
        const Figure& figure = figureIn(report, "weighted-features");
        Vector rest = toVector(layerIn<Line>(figure, "sum").y).array() - layerIn<Rule>(figure, "intercept").value;
        for (const Values& term : layerIn<Lines>(figure, "terms").y)
            rest -= toVector(term);
        QCOMPARE_LT(rest.lpNorm<Eigen::Infinity>(), 1e-12);
    }

    void bothBasesCloseInOnAKinkedFunction() {
        const Scene& scene = demoNamed("universal");
        for (const Basis* basis : {polynomialBasis(), rbfBasis()}) {
            double last = infinity;
            for (const int size : {4, 8, 16, 30}) {
                Model model = scene.model;
                model.basis = basis;
                model.degree = model.centreCount = size;
                QCOMPARE_LT(fitIn(scene, model).testError, last / 2);
                last = fitIn(scene, model).testError;
            }
            QCOMPARE_LT(last, 2e-4);
        }
    }

    void eachLossIsBestByItsOwnMeasure() {
        const Report report = evaluateFully(demoNamed("losses"));
        const auto rows = figureIn(report, "scores").table.value_or(ScoreTable{}).rows;
        QCOMPARE(rows.size(), 3U);
        for (std::size_t own = 0; own < rows.size(); ++own) {
            for (const std::size_t other : {(own + 1) % 3, (own + 2) % 3})
                QCOMPARE_LT(rows[own].scores[own], rows[other].scores[own]);
        }
        QCOMPARE(headlineOf(demoNamed("losses")), "Each is best by its own measure");
    }

    // The terms are orthogonal, so leaving one out costs half of its weight squared.
    void eachTermBringsTheElephantCloser() {
        ElephantOptions options = demoNamed("elephant").own<ElephantOptions>();
        double leftOut = 0;
        for (; options.terms > 0; --options.terms) {
            VERIFY_NEAR(elephantError(options), leftOut, 1e-9);
            leftOut += std::pow(elephantTerms[options.terms - 1].weight, 2) / 2;
        }
    }

    void theFifthParameterMovesOnlyTheTrunk() {
        const auto still = elephantOutline({}, 100);
        const auto wiggled = elephantOutline({.wiggle = 1, .weights = {}}, 100);
        int moved = 0;
        for (std::size_t point = 0; point < still.size(); ++point) {
            moved += still[point] == wiggled[point] ? 0 : 1;
            QVERIFY(still[point] == wiggled[point] || still[point].x() > elephantEye.x());
        }
        QCOMPARE_GT(moved, 5);
    }

    void guessIsScoredAgainstTheOptimum() {
        Scene scene = demoNamed("line-or-parabola");
        scene.own<GuessOptions>() = {true, false, {}};
        QCOMPARE(evaluateFully(scene).scores[1].text, "?");
        scene.own<GuessOptions>().optimumShown = true;
        QCOMPARE(headlineOf(scene), "The optimum is lower");
        scene.own<GuessOptions>().weights = toList(fitIn(scene).weights);
        QCOMPARE(headlineOf(scene), "Very close");
        QCOMPARE(evaluateFully(scene).scores[0].text, evaluateFully(scene).scores[1].text);
    }
};

FITLAB_SUITE(FitDemosTest)

} // namespace fitlab::test

#include "fit_demos_test.moc"
