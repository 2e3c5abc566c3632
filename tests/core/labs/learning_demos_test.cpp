#include "core/data/dataset.h"
#include "core/labs/descent/descent_history.h"
#include "core/labs/descent/descent_lab.h"
#include "core/models/classifier.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class LearningDemosTest : public QObject {
    Q_OBJECT

    static DescentHistory historyOf(const Scene& scene) {
        Monitor monitor;
        return {scene.model, datasetFor(scene), scene.own<DescentPlan>(), scene.own<DescentView>().race, monitor};
    }

    struct Outcome {
        ClassScores train;
        ClassScores test;
        Matrix weights;
        bool finite;
    };

    static Outcome classified(Scene scene, const Edit& change = [](Scene&) {}) {
        change(scene);
        Monitor monitor;
        const Dataset data = datasetFor(scene);
        const Classifier fit(scene.model, *data.classes, data.inputsOf(data.train), data.train.y, monitor);
        return {fit.assess(data.train, monitor), fit.assess(data.test, monitor), fit.weights(), fit.hasFiniteOptimum()};
    }

private slots:
    void smallBatchesGetCloseOnFewerExamples() {
        const auto claim = [](const Scene& scene) {
            const DescentHistory history = historyOf(scene);
            const auto examplesToGetClose = [&history](const DescentTrace& trace) {
                const double close = history.optimum.value + 0.05 * (trace.loss.front() - history.optimum.value);
                const auto reached = std::ranges::find_if(trace.loss, [close](double loss) { return loss < close; });
                return reached == trace.loss.end() ? infinity
                                                   : trace.run.examples[trace.steps[reached - trace.loss.begin()]];
            };
            const double full = examplesToGetClose(history.traces[0]);
            return history.traces.size() == 4 && std::isfinite(full) &&
                   std::all_of(history.traces.begin() + 1, history.traces.end(),
                               [&](const auto& trace) { return examplesToGetClose(trace) < full / 3; });
        };
        QCOMPARE_GE(shareOfSeeds("descent-race", 40, claim), 0.95);
    }

    void aCrowdOfClassesIsThinnedEvenlyAndSaysSo() {
        auto table = std::make_shared<Table>();
        for (int row = 0; row < 5000; ++row)
            table->cells.insert(table->cells.end(), {1.0 * row, 1.0 * (row % 2)});
        Scene scene;
        scene.lab = labNamed("classification");
        scene.model.degree = 1;
        scene.data.table = table;
        const Report report = evaluateFully(scene);
        const Figure& boundary = figureIn(report, "boundary");
        QCOMPARE_GT(layerIn<Points>(boundary, "0").x.back(), 4950);
        QVERIFY(boundary.notes->join(' ').contains("3000 of the"));
    }

    void aSeparatingLineEndsWhereAVanishingPenaltyPutsIt() {
        const auto directionAt = [](double lambda) {
            const Matrix weights = classified(demoNamed("overconfidence"), [lambda](Scene& scene) {
                                       scene.model.lambda = lambda;
                                   }).weights;
            return Vector(weights.col(1).normalized());
        };
        QCOMPARE_LT((directionAt(0) - directionAt(1e-10)).norm(), 0.01);
    }

    void tooFastDivergesAndNamesTheStableRate() {
        Scene scene = demoNamed("too-fast");
        const double limit = historyOf(scene).own().run.stableRate;
        const Verdict verdict = evaluateFully(scene).verdict.value_or(Verdict{});
        QCOMPARE(verdict.headline, "Diverging");
        QVERIFY(verdict.explanation.contains(QString::number(limit, 'g', 3)));
        scene.own<DescentPlan>().rate = 0.9 * limit;
        scene.own<DescentPlan>().steps = 300;
        QCOMPARE(headlineOf(scene), "Near the optimum");
    }

    void stepsRemoveSearchBiasButNotTheBasis() {
        const auto gapsOf = [](const Scene& scene) {
            const Report report = evaluateFully(scene);
            const Figure& gaps = figureIn(report, "descent-gaps");
            return std::pair(layerIn<Bars>(gaps, "stopping early").top[0], layerIn<Bars>(gaps, "the basis").top[0]);
        };
        const auto claim = [&gapsOf](Scene scene) {
            const auto [search, basis] = gapsOf(scene);
            scene.own<DescentView>().step.reset();
            return search > 0.05 && basis > 0.19 && gapsOf(scene).first < 1e-9 && gapsOf(scene).second == basis;
        };
        QCOMPARE(shareOfSeeds("search-bias", 20, claim), 1);
    }

    void testLossFallsAndThenRises() {
        const auto claim = [](const Scene& scene) {
            const DescentTrace trace = historyOf(scene).own();
            const double lowest = std::ranges::min(trace.testLoss);
            return trace.testLoss.front() > 2 * lowest && trace.testLoss.back() > 1.3 * lowest &&
                   trace.loss.back() <= std::ranges::min(trace.loss) * (1 + 1e-12);
        };
        QCOMPARE_GE(shareOfSeeds("early-stopping", 40, claim), 0.9);
        QCOMPARE(headlineOf(demoNamed("early-stopping")), "Overfitting");
    }

    void theUpdateCanBeCheckedByHand() {
        Scene scene = demoNamed("search-bias");
        scene.data.points = std::make_shared<Table>(Table{{}, {"x"}, "y", {0.5, 2, -1, 0}, {}});
        scene.own<DescentPlan>().method = DescentMethod::Incremental;
        scene.own<DescentView>().step = 1;
        const Report report = evaluateFully(scene);
        QCOMPARE(figureIn(report, "descent-model").notes.value_or(QStringList()).last(),
                 "Row 1: gradient = 2(ŷ − y)·φ = −3 × [1, 0.5] = [−3, −1.5]");
        QCOMPARE(report.equation.terms[1].text, "w₁ = −1 − 0.1 × (−1.5) = −0.85;");
    }

    void farPointsDragLeastSquaresButNotLogistic() {
        const auto claim = [](const Scene& scene) {
            return classified(scene, [](Scene& sign) { sign.classifier.kind = ClassifierKind::Sign; }).test.mistakes >
                   classified(scene).test.mistakes + 0.04;
        };
        QCOMPARE_GE(shareOfSeeds("sign-or-logistic", 40, claim), 0.9);
        QCOMPARE(headlineOf(demoNamed("sign-or-logistic")), "Least squares makes more mistakes");
    }

    void expansionBendsTheBoundaryAndThenOverfits() {
        const auto claim = [](const Scene& scene) {
            const Outcome line = classified(scene, [](Scene& low) { low.model.degree = 1; });
            const Outcome wild = classified(scene, [](Scene& high) { high.model.degree = 9; });
            const Outcome own = classified(scene);
            return own.test.mistakes < std::min(line.test.mistakes, wild.test.mistakes) &&
                   wild.train.mistakes < own.train.mistakes;
        };
        QCOMPARE_GE(shareOfSeeds("curved-boundary", 20, claim), 0.9);
    }

    void softmaxPartsThreeClassesWithHonestProbabilities() {
        const auto claim = [](const Scene& scene) {
            const Outcome own = classified(scene);
            return own.weights.cols() == 3 && own.test.mistakes < 0.12 && own.test.logLoss() < 0.4;
        };
        QCOMPARE_GE(shareOfSeeds("softmax", 30, claim), 0.85);
    }

    void withoutAPenaltyWeightsAndTestLogLossSoar() {
        const auto claim = [](const Scene& scene) {
            const Outcome wild = classified(scene);
            const Outcome tame = classified(scene, [](Scene& penalized) { penalized.model.lambda = 0.05; });
            return !wild.finite && tame.finite && wild.weights.norm() > 5 * tame.weights.norm() &&
                   wild.test.logLoss() > 2 * tame.test.logLoss();
        };
        QCOMPARE_GE(shareOfSeeds("overconfidence", 40, claim), 0.7);
    }

    void theSunnyFeatureWinsInTrainingAndFailsOnTheTest() {
        const auto claim = [](const Scene& scene) {
            const Outcome own = classified(scene);
            return own.weights(2, 1) > 2 * own.weights(1, 1) && own.train.mistakes < 0.02 && own.test.mistakes > 0.4;
        };
        QCOMPARE_GE(shareOfSeeds("sunny-tanks", 30, claim), 0.95);
        VERIFY_MENTIONS(evaluateFully(demoNamed("sunny-tanks")).verdict->explanation, "but not in the test photos");
    }
};

FITLAB_SUITE(LearningDemosTest)

} // namespace fitlab::test

#include "learning_demos_test.moc"
