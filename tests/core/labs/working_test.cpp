#include "core/figure/figure_csv.h"
#include "core/formats/scene_file.h"
#include "core/labs/analyses.h"
#include "core/labs/working/working_lab.h"
#include "core/numerics/stats/distributions.h"
#include "core/resampling/inference.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QJsonArray>

#include <numbers>

namespace fitlab::test {

/// The normal equations, standard errors and intervals.
class WorkingTest : public QObject {
    Q_OBJECT

    static Printout printed(const QString& analysis, const Scene& scene) {
        return runAnalysis(analysisNamed(analysis), scene)();
    }
    static Scene homework(const QString& settings) { return sceneWith(settings, demoNamed("normal-equations")); }

private slots:
    void theMatricesAreThoseOfTheHomework() {
        const Report report = evaluateFully(homework({}));
        const std::vector<Grid>& grids = figureIn(report, "normal-equations").grids;
        QCOMPARE(grids[0].cells, (Values{5, 10, 30, 10, 30, 100, 30, 100, 354}));
        VERIFY_AT_MOST(relativeGap(toVector(grids[1].cells), toVector({39.0 / 35, 48.0 / 35, -1.0 / 7})), 1e-15);
        QCOMPARE(grids[2].cells, (Values{15, 38, 120}));
        QCOMPARE(report.equation.terms[1].text, "+ 1.371 x");
        const Report ridge = evaluateFully(homework("model.penalty=l2"));
        const Grid& gram = figureIn(ridge, "normal-equations").grids[0];
        QCOMPARE((Values{gram.at(0, 0), gram.at(1, 1), gram.at(1, 2), gram.at(2, 2)}), (Values{5, 32, 100, 356}));
    }

    void leverageIsHowFarTheFitFollowsAPoint() {
        Monitor monitor;
        for (const char* settings :
             {"degree=3", "degree=20", "degree=9 penalty=l2 lambda=0.1", "basis=rbf penalty=l2 lambda=1e-9",
              "basis=spline knot_count=2", "degree=12 scaling=none penalty=l2"}) {
            Dataset data = datasetFor(sceneWith("data.n=14 data.x_min=0 data.x_max=50"));
            const FitResult fit = analyseFit(modelWith(settings), data, monitor);
            const Vector leverage = Working(fit, data, monitor).leverage;
            for (const Index row : {0, 6}) {
                data.train.y(row) += 1000;
                VERIFY_NEAR((analyseFit(fit.model, data, monitor).fitted(row) - fit.fitted(row)) / 1000, leverage(row),
                            1e-11);
                data.train.y(row) -= 1000;
            }
        }
    }

    void studentsDistributionHasItsClosedForms() {
        for (const double level : {0.01, 0.5, 0.95, 0.999}) {
            VERIFY_NEAR(tCriticalValue(level, 1) / std::tan(std::numbers::pi * level / 2), 1, 1e-12);
            VERIFY_NEAR(tTestPValue(level * std::sqrt(2 / (1 - level * level)), 2), 1 - level, 1e-13);
        }
    }

    void aLineHasTheTextbookStandardErrorsAndIntervals() {
        // For these points x̄ = 2, Σ(x − x̄)² = 10, and the residuals' squares add up to 3.6.
        const double variance = 3.6 / 3;
        for (const QString model :
             {"model.scaling=none", "model.scaling=standard", "model.basis=legendre model.scaling=range"}) {
            const Scene scene = homework("model.degree=1 predict.at=2,7 predict.level=0.9 " + model);
            const QJsonObject fit = printed("fit", scene).fields;
            VERIFY_NEAR(fit["standard_errors"][0].toDouble(), std::sqrt(variance * (1.0 / 5 + 4.0 / 10)), 1e-14);
            VERIFY_NEAR(fit["t_values"][1].toDouble(), 0.8 / std::sqrt(variance / 10), 1e-13);
            VERIFY_NEAR(fit["r2"].toDouble(), 0.64, 1e-14);
            const QJsonObject at = printed("predict", scene).fields;
            const double spread = 1.0 / 5 + 25.0 / 10;
            VERIFY_NEAR(at["confidence"][1][1].toDouble(), 7 + tCriticalValue(0.9, 3) * std::sqrt(variance * spread),
                        1e-13);
            VERIFY_NEAR(at["prediction"][1][0].toDouble(),
                        7 - tCriticalValue(0.9, 3) * std::sqrt(variance * (1 + spread)), 1e-13);
            QCOMPARE(at["extrapolated"].toArray(), (QJsonArray{false, true}));
        }
    }

    void intervalsHoldTheTruthAsOftenAsTheySay() {
        Monitor monitor;
        int held = 0;
        for (int seed = 0; seed < 400; ++seed) {
            const Dataset data = makeDataset(sceneWith("data.n=7").data, seed);
            const Matrix x = Matrix::Constant(1, 1, 1.5);
            const Predictions at(analyseFit(modelWith("degree=2"), data, monitor), data, x, 0.8, monitor);
            held += std::abs(at.y(0) - data.truth(x)(0)) <= at.confidence(0) ? 1 : 0;
        }
        VERIFY_NEAR(held / 400.0, 0.8, 0.06);
    }

    void whatIsUndefinedIsNullWithItsReason() {
        for (const auto& [settings, reason] : {std::pair("model.penalty=l2", "without a penalty"),
                                               {"model.loss=absolute", "squared loss"},
                                               {"model.degree=4", "more training rows"},
                                               {"model.basis=custom model.features=x;2*x", "not independent"}}) {
            for (const auto& [analysis, field] : {std::pair("fit", "p_values"), {"predict", "confidence"}}) {
                const Printout printout = printed(analysis, homework(QString("predict.at=1 ") + settings));
                QVERIFY(printout.fields[field].isNull());
                VERIFY_MENTIONS(printout.warnings.filter(field).join(' '), reason);
            }
        }
        Scene exact = homework({});
        exact.data.table = tableOfSquares(9);
        QVERIFY(printed("fit", exact).fields["t_values"].isNull());
        VERIFY_REFUSED(homework("predict.level=1"), "predict.level");
        VERIFY_REFUSED(printed("predict", homework("predict.at=1:2")), "one input");
        QVERIFY(printed("working", homework("model.penalty=l1")).fields["leverage"].isNull());
        VERIFY_MENTIONS(shownFor(homework("model.penalty=l1")).verdict->headline, "need least squares");
    }

    void theTableCopiesAsCellsAndNamesStayText() {
        Scene scene = homework("working.view=coefficients model.degree=1");
        Table table = *scene.data.table;
        table.inputNames = {"=1+\t2"};
        scene.data.table = std::make_shared<Table>(table);
        const Report report = evaluateFully(scene);
        const QStringList lines = gridsToCells(figureIn(report, "coefficients").grids).split('\n');
        QCOMPARE(lines[0], "\testimate\tstandard error\tt\tp\tlower 95%\tupper 95%");
        QVERIFY(lines[2].startsWith("'=1+ 2\t0.8\t"));
    }

    void theTableOfStepsFollowsTheUpdateRule() {
        const Report report = evaluateFully(
            homework("lab=descent descent.show_table=true model.degree=1 descent.rate=0.1 descent.step=2"));
        const std::vector<Grid>& grids = figureIn(report, "descent-table").grids;
        QCOMPARE(grids[0].rows.size(), 3U);
        // From w = 0 the gradient is −2Φᵀy/N, and the loss the mean of y².
        VERIFY_AT_MOST(
            relativeGap(toVector({grids[1].at(0, 0), grids[1].at(0, 1), grids[2].at(0, 0)}), toVector({-6, -15.2, 11})),
            1e-15);
        for (const Index step : {0, 1})
            VERIFY_NEAR(grids[0].at(step + 1, 1), grids[0].at(step, 1) - 0.1 * grids[1].at(step, 1), 1e-15);
    }

    void anEmptyTableCanBeShownAndSaved() {
        const Scene empty = sceneFromJson(sceneToJson(ownPointsScene()), "scene");
        QCOMPARE(shownFor(empty).verdict->headline, "No points yet");
        VERIFY_REFUSED(evaluateFully(empty), "no rows yet");
    }

    void theDemonstrationsMakeTheirPoints() {
        const auto arches = [](Scene scene) {
            const bool underLine = headlineOf(scene) == "The residuals have a trend";
            scene.model.degree = 2;
            return underLine && headlineOf(scene) == "No clear trend in the residuals";
        };
        QCOMPARE_GE(shareOfSeeds("residual-pattern", 20, arches), 0.9);
        const std::vector<Reading> readings = evaluateFully(demoNamed("leverage")).readings;
        QCOMPARE_GT(std::ranges::find(readings, measures::outlierEffect, &Reading::measure)->value, 6);
        const Report beyond = evaluateFully(demoNamed("seasons"));
        VERIFY_MENTIONS(figureIn(beyond, "prediction-table").notes->join(' '), "beyond the training data");
        VERIFY_NEAR(layerIn<Points>(figureIn(beyond, "fit"), "prediction").y[0], 18, 1);
    }
};

FITLAB_SUITE(WorkingTest)

} // namespace fitlab::test

#include "working_test.moc"
