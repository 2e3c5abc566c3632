#include "core/diagnosis/reference.h"
#include "core/figure/figure_csv.h"
#include "core/formats/examples.h"
#include "core/models/penalty.h"
#include "core/scene/edits.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

namespace fitlab::test {

/// Scenes on which a verdict is easy to get wrong.
class VerdictsTest : public QObject {
    Q_OBJECT

    static Diagnosis diagnosisOf(const Scene& scene) { return evaluateFully(scene).verdict->diagnosis; }

private slots:
    void namesTheFault() {
        using enum Diagnosis;
        const std::vector<std::pair<QString, Diagnosis>> cases{
            {"data.n=200 model.degree=0", Underfitting},
            {"data.n=200 model.degree=2", Good},
            {"data.noise=0 model.degree=2", Good},
            {"data.noise=0 model.degree=1", Underfitting},
            {"model.degree=15", Overfitting},
            {"seed=486 data.n=8 data.noise=1 model.basis=legendre model.degree=25", Overfitting},
            {"data.noise=0.05 model.penalty=l1 model.lambda=100", Underfitting},
            {"data.function=custom data.formula=1 data.n=100 model.degree=1", NoSignal},
            {"data.function=custom data.formula=1 data.noise=0 model.degree=1", Good}};
        for (const auto& [settings, expected] : cases)
            QVERIFY2(diagnosisOf(sceneWith(settings)) == expected, qPrintable(settings));
        QCOMPARE(diagnosisOf(sceneWith("model.penalty=none", demoNamed("rbf-wide"))), Overfitting);
        QCOMPARE(diagnosisOf(sceneWith("lab=classification model.degree=1 classes.label_noise=0.5")), NoSignal);
    }

    void theBestPossibleClassifierHasBayesError() {
        // Two blobs a distance 1 apart with deviation s: the error is Φ(−0.5/s), and label noise mixes it with its
        // complement.
        const Dataset data =
            datasetFor(sceneWith("lab=classification classes.shape=blobs classes.overlap=0.6 classes.label_noise=0.1"));
        const double clean = std::erfc(0.5 / 0.38 / std::numbers::sqrt2) / 2;
        VERIFY_NEAR(referenceOf(data).floor, 0.9 * clean + 0.1 * (1 - clean), 0.035);
        // Along the line between the blobs the log-odds is linear, with slope 1/s².
        Matrix x(1, 2);
        x << 0.1 * std::cos(2 * std::numbers::pi * 0.57), 0.1 * std::sin(2 * std::numbers::pi * 0.57);
        VERIFY_NEAR(std::exp(data.trueScores(x, false)(0, 0)), 0.1 + 0.8 / (1 + std::exp(-0.1 / 0.38 / 0.38)), 1e-12);
    }

    void neverAdvisesAModelThatWorksByRounding() {
        const Scene scene = sceneWith("model.basis=rbf model.gamma=3000");
        const Report report = shownFor(scene);
        QVERIFY(!report.advice->empty() && !report.verdict->explanation.contains("γ = 0.01"));
        for (const LabAction& advice : *report.advice)
            VERIFY_AT_MOST(fitIn(edited(scene, advice.edit)).weights.lpNorm<Eigen::Infinity>(), 1e6);
        VERIFY_MENTIONS(evaluateFully(sceneWith("model.gamma=0.01", scene)).verdict->explanation, "cancel");
    }

    void theStableRateThatIsNamedIsStable() {
        for (int degree = 0; degree < 8; ++degree) {
            Scene scene = sceneWith("lab=descent descent.rate=5 descent.steps=3000");
            scene.model.degree = degree;
            const QString named = evaluateFully(scene).verdict->explanation.section(' ', -1).chopped(1);
            QVERIFY2(headlineOf(sceneWith("descent.rate=" + named, scene)) != "Diverging", qPrintable(named));
        }
    }

    void validationScoresSayWhoseTheyAre() {
        const Report report =
            evaluateFully(sceneWith("lab=cross-validation data.n=12 data.spacing=random model.degree=9"));
        VERIFY_MENTIONS(report.scores[0].label, report.verdict->headline.section(' ', -2));
        VERIFY_MENTIONS(report.scores[1].label, "degree 9");
        QCOMPARE_LT(report.scores[0].value, report.scores[1].value);
    }

    void varianceDoesNotPassForBias() {
        // Degree 9 holds the quadratic truth, so it has no bias at all.
        for (const QString inputs : {"fixed", "redrawn"}) {
            for (int seed = 0; seed < 6; ++seed) {
                const Report report = evaluateFully(
                    sceneWith(QString("lab=bias-variance model.degree=9 sweep.to=1 ensemble.inputs=%1 seed=%2")
                                  .arg(inputs)
                                  .arg(seed)));
                QVERIFY(report.scores[0].text == "unknown" || report.scores[0].value < 0.15);
                QVERIFY(inputs == "redrawn" || report.scores[0].value < 0.002);
            }
        }
    }

    void restatesTheEquationInTheDatasUnits() {
        Scene scene = sceneWith("model.degree=2 data.test_fraction=0");
        scene.data.table = std::make_shared<Table>(Table{"", {"time"}, "height", {0, 1, 1, 3, 2, 2, 3, 5, 4, 4}, {}});
        const Equation plain = evaluateFully(scene).equation.restated.at(0);
        QCOMPARE(plain.start, "predicted height =");
        QCOMPARE(plain.terms[0].text + ' ' + plain.terms[1].text + ' ' + plain.terms[2].text,
                 "1.114 + 1.371 time − 0.1429 time²");
        const Report bumps =
            evaluateFully(sceneWith("model.basis=rbf model.gamma=2 model.centres=grid model.centre_count=2", scene));
        VERIFY_MENTIONS(bumps.equation.restated.at(0).terms[2].text, "exp(−0.5·(time − 4)²)");
        QVERIFY(evaluateFully({}).equation.restated.empty());
    }

    void saysWhenTheProbeCannotGoWhereItIsAsked() {
        for (const QString lab : {"fit", "bias-variance"}) {
            const Report report = evaluateFully(sceneWith("show.probe=true probe.x=7 ensemble.size=2 lab=" + lab));
            VERIFY_MENTIONS(report.figures.front().notes->front(), "x = 7 lies outside");
        }
    }

    void visitingALabLeavesTheModelAndTheData() {
        for (const char* settings : {"model.degree=9", "model.loss=absolute", "model.penalty=l0 model.degree=4",
                                     "classes.count=3 model.degree=2", "model.basis=sigmoid",
                                     "model.basis=rbf model.centres=manual model.manual_centres=0,0.5"}) {
            const Scene start =
                sceneWith(settings, sceneWith("classes.n=20 ensemble.size=2 learning.repeats=2 sweep.count=3"));
            for (const Lab& lab : labs()) {
                const Scene there = edited(start, [&lab](Scene& scene) { enterLab(scene, &lab); });
                QVERIFY2(there.model == start.model && there.data == start.data && there.classes == start.classes,
                         qPrintable(lab.id + ' ' + settings));
                QVERIFY(!shownFor(there).figures.empty());
            }
        }
    }

    void anUntouchedModelComesBackAfterEveryLab() {
        Scene scene;
        for (const Lab& lab : labs())
            scene = edited(scene, [&lab](Scene& changed) { enterLab(changed, &lab); });
        scene = edited(scene, [](Scene& changed) { enterLab(changed, labNamed("classification")); });
        QCOMPARE(scene.model.degree, 3);
        const Edit back = [](Scene& changed) { enterLab(changed, &labs().front()); };
        QVERIFY(edited(scene, back) == Scene());
        QCOMPARE(edited(edited(scene, [](Scene& changed) { changed.model.degree = 5; }), back).model.degree, 5);
    }

    void aLabOffersWhatItNeeds() {
        for (const Scene& scene :
             {sceneWith("lab=descent model.loss=absolute"),
              sceneWith("lab=classification model.degree=2 model.penalty=l0"),
              sceneWith("lab=descent task=classification model.degree=1 classes.count=3"),
              sceneWith("lab=descent", exampleScene("iris")), sceneWith("lab=surfaces model.basis=sigmoid"),
              sceneWith("lab=surfaces", exampleScene("cars"))}) {
            const Report report = shownFor(scene);
            VERIFY_MENTIONS(report.verdict->headline, "needs");
            const Report met = shownFor(edited(scene, report.advice->at(0).edit));
            QVERIFY(!met.verdict->headline.contains("needs") &&
                    figuresToCsv(met.figures) == figuresToCsv(report.figures));
        }
        const Scene plain = sceneWith("lab=regularization model.loss=absolute");
        QCOMPARE(edited(plain, evaluateFully(plain).actions.at(0).edit).model.penalty, ridgePenalty());
    }
};

FITLAB_SUITE(VerdictsTest)

} // namespace fitlab::test

#include "verdicts_test.moc"
