#include "core/formats/examples.h"
#include "core/labs/descent/descent_lab.h"
#include "core/lessons/glossary.h"
#include "core/scene/edits.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

namespace fitlab::test {

/// What the labs say agrees with the numbers beside it, and uses the textbook's terms.
class LabSentencesTest : public QObject {
    Q_OBJECT

    static QString explanationOf(const QString& settings) {
        return evaluateFully(sceneWith(settings)).verdict->explanation;
    }

private slots:
    void aTieInValidationIsCalledATie() {
        int ties = 0;
        for (int seed = 0; seed < 8; ++seed) {
            const Report report = evaluateFully(sceneWith(
                QString("lab=cross-validation task=classification model.degree=3 sweep.to=4 seed=%1").arg(seed)));
            const Values& errors = layerIn<Line>(figureIn(report, "validation-curve"), "validation").y;
            const bool tied = std::ranges::count_if(
                                  errors, [&](double error) { return error < std::ranges::min(errors) + 1e-9; }) > 1;
            QCOMPARE(report.verdict->headline.startsWith("A tie"), tied);
            ties += tied ? 1 : 0;
        }
        QCOMPARE_GT(ties, 0);
        QCOMPARE(headlineOf(sceneWith("lab=cross-validation data.noise=0 sweep.to=3")),
                 "A tie between degree 2 and degree 3");
    }

    void aTieInTheEvidenceIsCalledATie() {
        QCOMPARE(headlineOf(sceneWith("lab=bayes bayes.view=evidence bayes.seen=1")), "A tie in the evidence");
    }

    void surfacesOpensOnAPlaneThatUnderfits() {
        const Scene scene = edited({}, [](Scene& changed) { enterLab(changed, labNamed("surfaces")); });
        QCOMPARE(evaluateFully(scene).verdict->diagnosis, Diagnosis::Underfitting);
    }

    void oneValidatingRowHasNoStandardError() {
        VERIFY_MENTIONS(explanationOf("lab=cross-validation cv.method=hold-out cv.hold_out=0.01"), "no standard error");
    }

    void jitterIsNamedAndCuredByALowerRate() {
        for (const char* settings : {"descent.method=stochastic descent.rate=0.3 model.degree=1",
                                     "descent.method=incremental descent.rate=0.2 model.degree=1",
                                     "descent.method=batched descent.rate=0.3 model.degree=1",
                                     "descent.rate=0.1 model.degree=1 model.penalty=l1 model.lambda=30"}) {
            const Scene scene = sceneWith(QString("lab=descent ") + settings);
            const Report report = shownFor(scene);
            QVERIFY2(report.verdict->headline == "Jittering" && report.advice->size() == 1, settings);
            const Figure& gaps = figureIn(report, "descent-gaps");
            QCOMPARE_GT(layerIn<Bars>(gaps, "jitter").top[0], layerIn<Bars>(gaps, "stopping early").top[0]);
            const Scene cured = edited(scene, report.advice->front().edit);
            QCOMPARE_LT(cured.own<DescentPlan>().rate, scene.own<DescentPlan>().rate);
            const double lowest = report.scores[2].value;
            QCOMPARE_LT(evaluateFully(cured).scores[0].value - lowest, (report.scores[0].value - lowest) / 2);
        }
        QVERIFY(headlineOf(sceneWith("lab=descent descent.rate=0.5 model.degree=1 model.penalty=l1 model.lambda=30")) !=
                "Overfitting");
        QCOMPARE(headlineOf(sceneWith("lab=descent descent.method=stochastic descent.rate=0.001 model.degree=2")),
                 "Short of the optimum");
    }

    void theHistogramOfCoinsCountsTheCandidates() {
        for (const int flips : {1, 7, 100, 2000}) {
            for (const int candidates : {1, 30, 2000}) {
                const Report report = evaluateFully(sceneWith(
                    QString("lab=coincidence coins.flips=%1 coins.candidates=%2").arg(flips).arg(candidates)));
                const Figure& figure = figureIn(report, "coin-agreement");
                QCOMPARE(toVector(layerIn<Bars>(figure, "coins").top).sum(), candidates);
                VERIFY_NEAR(toVector(layerIn<Line>(figure, "binomial").y).sum() / candidates, 1, 1e-5);
                VERIFY_NEAR(layerIn<Rule>(figure, "best").value, 100 * report.scores[0].value, 1e-9);
                VERIFY_MENTIONS(report.verdict->explanation, report.scores[0].text);
            }
        }
    }

    void biasAndVarianceAreQuotedFromTheScores() {
        const Report report = evaluateFully(sceneWith("lab=bias-variance model.degree=1 data.noise=2 sweep.to=2"));
        VERIFY_MENTIONS(report.verdict->explanation, report.scores[0].text);
        VERIFY_MENTIONS(report.verdict->explanation, report.scores[1].text);
    }

    void noneAndAllOfTheWeightsAreSaidInWords() {
        const QString lasso = "lab=regularization model.degree=2 model.penalty=l1 ";
        VERIFY_MENTIONS(explanationOf(lasso + "model.lambda=1e-6"), "no weight is exactly 0");
        VERIFY_MENTIONS(explanationOf(lasso + "model.lambda=1000"), "every weight but the intercept");
        VERIFY_MENTIONS(explanationOf(lasso + "model.lambda=1e-6 regularization.compare=true"), "neither penalty");
    }

    void aModelWithoutUselessWeightsNeverOverfits() {
        for (int seed = 0; seed < 20; ++seed) {
            for (const char* settings : {"features.marker=1", "model.penalty=l1 model.lambda=1000"}) {
                const Scene scene = sceneWith(
                    QString("lab=irrelevant-features features.n=2 features.count=20 features.noise=1 seed=%1 ")
                        .arg(seed) +
                    settings);
                QVERIFY(evaluateFully(scene).verdict->diagnosis != Diagnosis::Overfitting);
            }
        }
    }

    void edgeCasesHaveSentencesOfTheirOwn() {
        QCOMPARE(headlineOf(sceneWith("lab=high-dimensions dimensions.count=1")), "The ball fills the cube");
        QCOMPARE(headlineOf(sceneWith("lab=working model.degree=0 model.penalty=l2")), "One equation, one solution");
        VERIFY_MENTIONS(explanationOf("lab=working working.view=leverage model.degree=0"), "When a point moves");
        const Report ratings = evaluateFully(sceneWith("lab=ratings"));
        VERIFY_MENTIONS(ratings.verdict->explanation, ratings.scores[1].text);
        const Report widths = evaluateFully(
            sceneWith("lab=high-dimensions dimensions.view=distances dimensions.count=1 dimensions.n=20"));
        VERIFY_MENTIONS(widths.verdict->explanation, widths.scores[0].text);
        const Report untested = evaluateFully(
            sceneWith("lab=learning-curves data.test_fraction=0 learning.repeats=1", exampleScene("cars")));
        QVERIFY(!figureIn(untested, "fit-at-size").notes->join(' ').contains("test error"));
    }

    void scoresNameTheirMeasure() {
        for (const QString lab : {"fit", "learning-curves", "regularization", "cross-validation", "descent", "surfaces",
                                  "irrelevant-features", "working"})
            VERIFY_MENTIONS(
                evaluateFully(sceneWith("model.degree=1 sweep.to=2 learning.repeats=1 lab=" + lab)).scores[0].label,
                "MSE");
        const QString classes = "lab=cross-validation task=classification model.degree=1 sweep.to=1 ";
        VERIFY_MENTIONS(evaluateFully(sceneWith(classes)).scores[0].label, "error rate");
        VERIFY_MENTIONS(evaluateFully(sceneWith(classes + "classifier.measure=log-loss")).scores[0].label, "log loss");
        QCOMPARE(evaluateFully(sceneWith("lab=working")).scores[2].label, "Residual standard error");
        VERIFY_MENTIONS(withGlossaryLinks("the residual standard error"), ">residual standard error<");
    }
};

FITLAB_SUITE(LabSentencesTest)

} // namespace fitlab::test

#include "lab_sentences_test.moc"
