#include "core/labs/high_dimensions/cube.h"
#include "core/labs/high_dimensions/high_dimensions_lab.h"
#include "core/labs/ratings/ratings_lab.h"
#include "core/labs/surfaces/surfaces_lab.h"
#include "core/models/bases/rbf.h"
#include "core/models/penalty.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class ExperimentDemosTest : public QObject {
    Q_OBJECT

    static double scoreIn(const Report& report, int index) {
        return QString(report.scores[index].text).remove('%').replace("−", "-").toDouble();
    }

    static double meanTruthIn(const Report& report, const QString& id) {
        return toVector(layerIn<Points>(figureIn(report, id), "truth").y).mean();
    }

private slots:
    void aBowlFitsWhereAPlaneCannot() {
        const auto claim = [](Scene scene) {
            const Report bowl = evaluateFully(scene);
            scene.model.degree = 1;
            const Report plane = evaluateFully(scene);
            return bowl.verdict->headline == "Good fit" && plane.verdict->headline == "Underfitting" &&
                   scoreIn(plane, 1) > 4 * scoreIn(bowl, 1);
        };
        QCOMPARE_GE(shareOfSeeds("plane-or-bowl", 20, claim), 0.8);
        const Report report = evaluateFully(demoNamed("plane-or-bowl"));
        QCOMPARE(figureIn(report, "surface-weights").x.names.join(' '), "1 x₁ x₂ x₁² x₁·x₂ x₂²");
    }

    // From straight above, a solid dot must come after the faces around it exactly when it lies above the surface.
    void theSurfaceHidesThePointsBeneathIt() {
        Scene scene = demoNamed("plane-or-bowl");
        scene.own<SurfaceOptions>().elevation = 90;
        for (const double azimuth : {-150.0, -45.0, 0.0, 30.0, 100.0}) {
            scene.own<SurfaceOptions>().azimuth = azimuth;
            const Report report = evaluateFully(scene);
            const auto& sketch = layerIn<Sketch>(figureIn(report, "surface"), "");
            const Values& w = layerIn<Bars>(figureIn(report, "surface-weights"), "weight").top;
            const auto& [x1, x2, y] = sketch.numbers[1].second;
            int above = 0;
            for (std::size_t i = 0; i < y.size(); ++i)
                above += y[i] > w[0] + x1[i] * (w[1] + w[3] * x1[i] + w[4] * x2[i]) + x2[i] * (w[2] + w[5] * x2[i]);
            int uncovered = 0;
            for (auto dot = sketch.shapes.begin(); dot != sketch.shapes.end(); ++dot) {
                const auto covers = [dot](const Sketch::Shape& face) {
                    return face.kind == Sketch::Kind::Face && Interval::around(face.x).contains(dot->x[0]) &&
                           Interval::around(face.y).contains(dot->y[0]);
                };
                if (dot->kind == Sketch::Kind::Dot && dot->style.emphasis != Emphasis::Faint)
                    uncovered += std::none_of(dot, sketch.shapes.end(), covers) ? 1 : 0;
            }
            QCOMPARE(uncovered, above);
        }
    }

    void enteringSurfacesLeavesAModelThatSuitsTwoInputs() {
        Scene scene = edited({}, [](Scene& changed) { enterLab(changed, labNamed("surfaces")); });
        QCOMPARE(scene.model.degree, 1);
        scene.model.basis = rbfBasis();
        QVERIFY(evaluateFully(scene).verdict);
        scene = edited(scene, [](Scene& changed) { changed.model.centres = Centres::Manual; });
        QVERIFY(evaluateFully(scene).verdict);
        scene.model.manualCentres = {{0.5, 0.5}};
        const Scene back = edited(scene, [](Scene& changed) { enterLab(changed, labNamed("fit")); });
        QVERIFY(back.model == scene.model);
        VERIFY_MENTIONS(shownFor(back).verdict->headline, "needs another model");
    }

    void uselessInputsFitTheNoiseUntilTheLassoDropsThem() {
        const auto claim = [](Scene scene) {
            const Report plain = evaluateFully(scene);
            const Values& train = layerIn<Line>(figureIn(plain, "error-by-inputs"), "training").y;
            const Values& test = layerIn<Line>(figureIn(plain, "error-by-inputs"), "test").y;
            scene.model.penalty = lassoPenalty();
            return std::ranges::is_sorted(train, std::greater()) && train.back() < 1e-20 && test.back() > 5 * test[0] &&
                   plain.verdict->headline == "Overfitting" && headlineOf(scene) == "Good fit";
        };
        QCOMPARE_GE(shareOfSeeds("hundred-features", 30, claim), 0.9);
    }

    void theBallVanishes() {
        const auto claim = [](const Scene& scene) {
            const Report report = evaluateFully(scene);
            const auto& thrown = layerIn<Points>(figureIn(report, "ball-share"), "thrown");
            return std::abs(thrown.y[1] - 0.7854) < 0.02 && thrown.x.back() < 25 &&
                   layerIn<Line>(figureIn(report, "ball-share"), "formula").y[99] < 1e-69;
        };
        QCOMPARE(shareOfSeeds("vanishing-ball", 20, claim), 1.0);
    }

    void theUsefulRangeOfGammaCloses() {
        const auto claim = [](const Scene& scene) {
            const auto usefulAt = [&scene](int dimensions) {
                Monitor monitor;
                const RbfInCube cube(scene.seed, scene.own<DimensionOptions>().n, dimensions);
                return std::ranges::count_if(cube.relativeErrors(monitor),
                                             [](double error) { return error < RbfInCube::usefulError; });
            };
            const auto inThree = usefulAt(3);
            return usefulAt(1) > inThree && inThree > 0 && usefulAt(scene.own<DimensionOptions>().count) == 0;
        };
        QCOMPARE_GE(shareOfSeeds("no-right-width", 15, claim), 0.9);
        QCOMPARE(headlineOf(demoNamed("no-right-width")), "No right width");
    }

    void termsExplodeWithoutOverflow() {
        Scene scene = demoNamed("parameter-explosion");
        QCOMPARE(evaluateFully(scene).scores[0].text, "324,632");
        scene.model.degree = 200;
        scene.own<DimensionOptions>().count = 100;
        QCOMPARE(evaluateFully(scene).scores[1].text, "10⁴⁰⁰");
    }

    void theBestCoinIsOnlyLucky() {
        const auto claim = [](const Scene& scene) {
            const Report report = evaluateFully(scene);
            return scoreIn(report, 0) >= 64 && std::abs(scoreIn(report, 1) - 50) < 5;
        };
        QCOMPARE_GE(shareOfSeeds("two-coins", 50, claim), 0.94);
    }

    void thinlyRatedRestaurantsLeadAndRevert() {
        const auto claim = [](const Scene& scene) {
            const Report report = evaluateFully(scene);
            const Values& counts = layerIn<Points>(figureIn(report, "stars-by-count"), "top ten").x;
            return std::ranges::count_if(counts, [](double count) { return count <= 2; }) >= 6 &&
                   scoreIn(report, 1) < scoreIn(report, 0) - 0.5;
        };
        QCOMPARE_GE(shareOfSeeds("best-restaurants", 100, claim), 0.85);
    }

    void pseudocountsImproveTheRankingAndValidationFindsThem() {
        const auto claim = [](const Scene& scene) {
            const Report report = evaluateFully(scene);
            const Figure& errors = figureIn(report, "pseudocount-error");
            return meanTruthIn(report, "top-by-estimate") > meanTruthIn(report, "top-by-mean") &&
                   layerIn<Points>(errors, "chosen").y[0] < 1.15 * std::ranges::min(layerIn<Line>(errors, "True").y);
        };
        QCOMPARE_GE(shareOfSeeds("pseudocounts", 100, claim), 0.9);
    }

    void anUnseenWordIsImpossibleUntilPretended() {
        const auto claim = [](Scene scene) {
            const bool impossible =
                evaluateFully(scene).scores[1].text == "−∞" && headlineOf(scene) == "The new text gets probability 0";
            scene.own<WordOptions>().pseudocount = 1;
            const double cured = scoreIn(evaluateFully(scene), 1);
            return impossible && cured < 0 && cured > -2.5;
        };
        QCOMPARE_GE(shareOfSeeds("unseen-word", 100, claim), 0.95);
    }
};

FITLAB_SUITE(ExperimentDemosTest)

} // namespace fitlab::test

#include "experiment_demos_test.moc"
