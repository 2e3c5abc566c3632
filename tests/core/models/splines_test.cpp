#include "core/labs/analyses.h"
#include "core/models/basis.h"
#include "core/numerics/solvers/cuts.h"
#include "core/scene/rules.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/reference_fit.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <set>

namespace fitlab::test {

/// Splines, trees, waves and the user's own formulas.
class SplinesTest : public QObject {
    Q_OBJECT

    /// 1, x, …, xᵈ, and (x − k)ᵈ from each knot on.
    static Matrix truncatedPowers(const Vector& x, int degree, const Values& knots) {
        Matrix design(x.size(), degree + 1 + std::ssize(knots));
        for (int power = 0; power <= degree; ++power)
            design.col(power) = x.array().pow(power);
        for (Index j = 0; j < std::ssize(knots); ++j)
            design.col(degree + 1 + j) = (x.array() >= knots[j]).select((x.array() - knots[j]).pow(degree), 0);
        return design;
    }

    static double squaresWith(const Sample& sample, const Values& cuts) {
        return residualsAfter(truncatedPowers(sample.x, 0, cuts), sample.y).squaredNorm();
    }

    static Values middlesOf(const Sample& sample) {
        const std::set<double> inputs(sample.x.data(), sample.x.data() + sample.size());
        Values middles;
        for (auto next = std::next(inputs.begin()); next != inputs.end(); ++next)
            middles.push_back((*std::prev(next) + *next) / 2);
        return middles;
    }

    static Edit setting(const QString& settings) {
        return [settings](Scene& scene) { scene = sceneWith(settings, scene); };
    }

private slots:
    void spanTheTruncatedPowersAlsoBeyondTheRange() {
        for (int seed = 0; seed < 12; ++seed) {
            const Sample sample = randomSample(seed, 40);
            const int degree = seed % 4;
            const Fits fits = fitTo(
                modelWith(QString("basis=spline knots=quantile knot_count=3 spline_degree=%1").arg(degree)), sample);
            const Values knots = fits.features().positions();
            VERIFY_AT_MOST((residualsOf(fits, sample).cwiseAbs() -
                            residualsAfter(truncatedPowers(sample.x, degree, knots), sample.y).cwiseAbs())
                               .norm(),
                           1e-9);
            const Vector wide = Vector::LinSpaced(60, -3, 3);
            VERIFY_AT_MOST(residualsAfter(truncatedPowers(wide, degree, knots), predictionsOf(fits, wide)).norm(),
                           1e-7);
        }
    }

    void aPointOnAKnotBelongsToItsRight() {
        const Sample sample{Vector::LinSpaced(5, 0, 4), toVector({0, 0, 6, 6, 6})};
        for (const char* rule : {"knots=even", "knots=quantile", "knots=manual manual_knots=2"})
            VERIFY_AT_MOST(
                residualsOf(fitTo(modelWith(QString("basis=spline spline_degree=0 knot_count=1 ") + rule), sample),
                            sample)
                    .norm(),
                1e-14);
    }

    void aNaturalSplineSpansTheTextbookBasis() {
        const Sample sample = evenSample(30, {0, 10});
        for (const Values& inner : {Values{}, Values{4}, Values{1, 2.5, 7}}) {
            Model model = modelWith("basis=spline knots=manual natural=true");
            model.manualKnots = inner;
            Values knots{0};
            knots.insert(knots.end(), inner.begin(), inner.end());
            // 1, x and dⱼ − dₖ for the last but one knot k, where dⱼ = ((x − ξⱼ)₊³ − (x − 10)₊³) / (10 − ξⱼ).
            const Vector x = Vector::LinSpaced(80, -5, 15);
            const auto d = [&x](double knot) -> Vector {
                return ((x.array() - knot).max(0).cube() - (x.array() - 10).max(0).cube()) / (10 - knot);
            };
            Matrix textbook = truncatedPowers(x, 1, inner);
            for (Index j = 0; j < std::ssize(inner); ++j)
                textbook.col(2 + j) = d(knots[j]) - d(knots.back());
            const Matrix own = featuresOf(model, {sample.x, {}})->design(x);
            QCOMPARE(own.cols(), textbook.cols());
            for (const auto& column : textbook.colwise())
                VERIFY_AT_MOST(residualsAfter(own, column).norm(), 1e-10);
        }
    }

    void greedyCutsAreEachTheBestNextAndBestCutsTheBestPair() {
        for (int seed = 0; seed < 10; ++seed) {
            const Sample sample = seed % 2 == 0 ? randomSample(seed, 14) : tiedSample(seed, 25);
            const Cuts cuts(sample.x, sample.y);
            const Values first = cuts.greedy(1);
            double afterFirst = infinity;
            double ofAnyPair = infinity;
            for (const double one : middlesOf(sample)) {
                VERIFY_AT_MOST(squaresWith(sample, first), squaresWith(sample, {one}) + 1e-12);
                afterFirst = std::min(afterFirst, squaresWith(sample, {first.front(), one}));
                for (const double other : middlesOf(sample))
                    ofAnyPair = std::min(ofAnyPair, squaresWith(sample, {one, other}));
            }
            VERIFY_NEAR(squaresWith(sample, cuts.greedy(2)), afterFirst, 1e-10);
            VERIFY_NEAR(squaresWith(sample, cuts.best(2)), ofAnyPair, 1e-10);
            QCOMPARE(cuts.best(100).size(), middlesOf(sample).size());
            QCOMPARE(cuts.greedy(100), cuts.best(100));
        }
    }

    void everyMemberOfAnEnsembleFindsItsOwnCuts() {
        const Scene scene =
            sceneWith("data.function=linear data.n=30 data.noise=0.5 model.basis=spline model.spline_degree=0 "
                      "model.knots=greedy sweep.from=1 sweep.to=1 ensemble.size=40");
        const QJsonObject tree = runAnalysis(analysisNamed("bias-variance"), scene)().fields;
        QVERIFY(!tree["exact"].isObject());
        // A fixed cut makes two means, whose variance is 2σ²/N.
        QCOMPARE_GT(tree["variance"][0].toDouble(), 2 * 2 * 0.25 / 30);
    }

    void wavesAreSinesAndCosinesEvenAtTimestamps() {
        const Vector x = Vector::LinSpaced(9, 0, 8);
        const auto features = featuresOf(modelWith("basis=fourier degree=3 period=8"), {x, {}});
        const Matrix design = features->design(x.array() + 8e12);
        for (int k = 1; k <= 3; ++k) {
            VERIFY_AT_MOST(
                (design.col(2 * k - 1).array() - (x.array() * k * std::numbers::pi / 4).sin()).abs().maxCoeff(), 1e-14);
            VERIFY_AT_MOST(
                (design.col(Index{2} * k).array() - (x.array() * k * std::numbers::pi / 4).cos()).abs().maxCoeff(),
                1e-14);
        }
    }

    void featuresThatDifferOnlyByRoundingCountOnce() {
        const Sample months = evenSample(37, {2000, 2003});
        const Fits waves = fitTo(modelWith("basis=fourier degree=8 period=1"), months);
        QCOMPARE(waves.summary().rank, 12);
        QCOMPARE(fitTo(modelWith("basis=custom features=x;x/3;sin(x)^2;cos(x)^2"), evenSample(20)).summary().rank, 3);
    }

    void badSettingsAreRefusedWithTheirCause() {
        const Scene custom = sceneWith("model.basis=custom");
        VERIFY_REFUSED(edited(custom, setting("model.features=x;2x")), "at character 4");
        VERIFY_REFUSED(edited(custom, setting("model.features=x;x2")), "no input “x2”");
        VERIFY_REFUSED(edited(custom, setting("model.features=x;log(x)")),
                       "“log(x)” is not a finite number where x = −1");
        VERIFY_REFUSED(edited(custom, setting("model.features=;")), "1 to 100 formulas");
        const Scene spline = sceneWith("model.basis=spline model.knots=manual");
        VERIFY_REFUSED(edited(spline, setting("model.manual_knots=0.5,0,0.5")), "given twice");
        VERIFY_REFUSED(edited(spline, setting("model.manual_knots=0,1.5")), "1.5 lies outside the data");
        VERIFY_REFUSED(runAnalysis(analysisNamed("fit"), sceneWith("model.manual_knots=1", spline)),
                       "outside the data");
        VERIFY_REFUSED(validate(sceneWith("model.knots=greedy", spline)), "model.spline_degree=0");
        VERIFY_REFUSED(fitIn(sceneWith("model.knots=best model.spline_degree=0 data.n=20000", spline)), "greedy");
    }

    void otherDataOffersAnotherModelAndKeepsTheFormulas() {
        const Scene positive = sceneWith("data.x_min=1 data.x_max=2 model.basis=custom model.features=log(x)");
        const Scene moved = edited(positive, setting("data.x_min=-1"));
        QCOMPARE(moved.model, positive.model);
        VERIFY_MENTIONS(shownFor(moved).verdict->explanation, "“log(x)” is not a finite number");
    }

    void theDemonstrationsMakeTheirPoints() {
        for (const char* id : {"splines", "your-features"}) {
            const Scene scene = demoNamed(id);
            QCOMPARE_LT(1.5 * fitIn(scene).testError, fitIn(scene, scene.pins.front()).testError);
        }
        const Scene splines = demoNamed("splines");
        QCOMPARE(fitIn(splines).weights.size(), fitIn(splines, splines.pins.front()).weights.size());
        const Report tree = evaluateFully(sceneWith("data.n=240 data.noise=0", demoNamed("greedy-tree")));
        const Figure& errors = figureIn(tree, "search-errors");
        // On a line, K equal steps leave 1/K² of its variance, and greedy halving leaves (1/8 + 2/64) with three.
        VERIFY_NEAR(layerIn<Bars>(errors, "search").top[0] / layerIn<Bars>(errors, "steps").top[0], 9 * 10.0 / 64 - 1,
                    0.01);
    }
};

FITLAB_SUITE(SplinesTest)

} // namespace fitlab::test

#include "splines_test.moc"
