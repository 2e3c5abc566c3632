#include "core/figure/figure_csv.h"
#include "core/formats/examples.h"
#include "core/labs/analyses.h"
#include "core/resampling/fit_statistics.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/scenes.h"
#include "tests/core/tables.h"
#include "tests/support/suite.h"

#include <QJsonArray>

#include <numbers>

namespace fitlab::test {

/// AIC, BIC, adjusted R², the F test, the coefficients' intervals and the quantile plot.
class StatisticsTest : public QObject {
    Q_OBJECT

    static Printout printed(const QString& analysis, const Scene& scene) {
        return runAnalysis(analysisNamed(analysis), scene)();
    }
    static Scene trees(const QString& settings = {}) {
        return sceneWith("data.test_fraction=0 model.degree=1 " + settings, exampleScene("trees"));
    }
    static Scene sceneOfRows(const QByteArray& rows, const QString& settings) {
        Scene scene = sceneWith("data.test_fraction=0 model.scaling=none model.degree=1 " + settings);
        scene.data.table = std::make_shared<Table>(imported("x,y\n" + rows).table);
        return scene;
    }

    /// x̄ = 2, Σ(x − x̄)² = 10, Σ(x − x̄)y = 8 and Σ(y − ȳ)² = 10, so a line leaves 3.6.
    const QByteArray m_five = "0,1\n1,3\n2,2\n3,5\n4,4\n";

private slots:
    /// The values are from statsmodels, with 2 and ln N added to its AIC and BIC for σ.
    void theTreesHaveTheValuesOfStatsmodels() {
        for (const char* settings : {"", "model.basis=legendre", "model.basis=custom model.features=x1;x2",
                                     "model.basis=custom model.features=x1;x2;x1+x2;1"}) {
            const QJsonObject fit = printed("fit", trees(settings)).fields;
            for (const auto& [key, value] : {std::pair("aic", 176.9099729872703),
                                             {"bic", 182.64592180521086},
                                             {"adjusted_r2", 0.9442321833375085},
                                             {"f_statistic", 254.97233741066879},
                                             {"f_p_value", 1.0712377298068566e-18}})
                VERIFY_NEAR(fit[key].toDouble() / value, 1, 1e-11);
        }
        const QJsonValue intervals = printed("fit", trees("predict.level=0.9")).fields.value("confidence");
        VERIFY_NEAR(intervals[0][0].toDouble(), -72.68241215502299, 1e-9);
        VERIFY_NEAR(intervals[2][1].toDouble(), 0.5606554338650053, 1e-11);

        const Report report = evaluateFully(trees("lab=working working.view=residuals"));
        const Figure& quantiles = figureIn(report, "quantile-plot");
        const auto& points = layerIn<Points>(quantiles, "residual");
        VERIFY_NEAR(points.x.back(), 2.141198120972019, 1e-12);
        VERIFY_NEAR(points.y.front(), -1.7832384705571604, 1e-11);
        VERIFY_NEAR(points.y.back(), 2.486143530983116, 1e-11);
        const auto& line = layerIn<Line>(quantiles, "normal");
        VERIFY_NEAR((line.y[1] - line.y[0]) / (line.x[1] - line.x[0]),
                    (0.598637737266987 + 0.7233721318650093) / (2 * 0.6744897501960817), 1e-11);
    }

    void ridgeCountsItsEffectiveParameters() {
        // With λ = 10 the slope is 8/20, it counts as half a parameter, and it leaves 10 − 6.4 + 1.6.
        const QJsonObject fit = printed("fit", sceneOfRows(m_five, "model.penalty=l2 model.lambda=10")).fields;
        const double misfit = 5 * (std::log(2 * std::numbers::pi * 5.2 / 5) + 1);
        VERIFY_NEAR(fit["aic"].toDouble(), misfit + 2 * 2.5, 1e-12);
        VERIFY_NEAR(fit["bic"].toDouble(), misfit + std::log(5) * 2.5, 1e-12);
        VERIFY_NEAR(fit["adjusted_r2"].toDouble(), 1 - 5.2 / 3.5 / (10.0 / 4), 1e-13);
    }

    void anInterceptAloneCountsWithSigma() {
        const QJsonObject fit = printed("fit", sceneOfRows(m_five, "model.degree=0")).fields;
        VERIFY_NEAR(fit["aic"].toDouble(), 5 * (std::log(4 * std::numbers::pi) + 1) + 4, 1e-12);
        VERIFY_NEAR(fit["adjusted_r2"].toDouble(1), 0, 1e-15);
    }

    void whatIsUndefinedSaysWhy() {
        using enum WhyUndefined;
        const std::vector<std::tuple<Scene, QString, WhyUndefined>> cases{
            {sceneOfRows(m_five, "model.loss=absolute"), "aic bic adjusted_r2 f_statistic", OtherLoss},
            {sceneOfRows(m_five, "model.penalty=l1"), "aic bic adjusted_r2", Lasso},
            {sceneOfRows(m_five, "model.penalty=l2"), "f_statistic f_p_value", Penalty},
            {sceneOfRows(m_five, "model.degree=4"), "aic bic adjusted_r2 f_statistic", NoSpareRows},
            {sceneOfRows(m_five, "model.degree=9"), "aic bic adjusted_r2 f_statistic", NoSpareRows},
            {sceneOfRows(m_five, "model.degree=0"), "f_statistic", OnlyIntercept},
            {sceneOfRows("1,0.1\n2,0.2\n3,0.3\n7,0.7\n", {}), "aic bic f_statistic", ExactFit},
            {sceneOfRows("1,3\n2,3\n4,3\n", {}), "r2 adjusted_r2 f_statistic", ConstantTarget}};
        for (const auto& [scene, keys, cause] : cases) {
            const Printout printout = printed("fit", scene);
            for (const QString& key : keys.split(' '))
                VERIFY_MENTIONS(printout.warnings.join('\n'), key + " holds null: " + clauseFor(cause));
            const Figure summary = figureIn(evaluateFully(showingPlot(scene, "summary")), "summary");
            VERIFY_MENTIONS(gridsToCells(summary.grids), '\t' + briefWordsFor(cause) + '\n');
            VERIFY_MENTIONS(figuresToCsv({summary}), briefWordsFor(cause));
        }
    }

    void theCurvesHoldEachFitsOwnCriteria() {
        for (const Scene& scene :
             {sceneWith("data.n=12 sweep.to=14"), sceneWith("model.basis=rbf model.centres=grid sweep.count=4"),
              sceneWith("model.degree=8 model.penalty=l2 sweep.over=lambda sweep.count=4"),
              sceneWith("model.degree=5 model.penalty=l0 sweep.over=lambda sweep.count=4"),
              trees("sweep.over=degree sweep.to=3"), sceneOfRows(m_five + "0,2\n1,1\n4,7\n", "sweep.to=9")}) {
            const QJsonObject curve = printed("cross-validation", scene).fields;
            QVERIFY(curve["aic"].toArray().size() >= 4);
            for (qsizetype step = 0; step < curve["values"].toArray().size(); ++step) {
                Scene one = scene;
                one.model = scene.model.hyperparameter(curve["over"].toString())
                                ->withValue(curve["values"][step].toDouble(), scene.model);
                const QJsonObject fit = printed("fit", one).fields;
                for (const char* key : {"aic", "bic"}) {
                    const double expected = fit[key].toDouble(undefined);
                    QCOMPARE(std::isnan(curve[key][step].toDouble(undefined)), std::isnan(expected));
                    if (!std::isnan(expected))
                        VERIFY_NEAR(curve[key][step].toDouble(), expected, 1e-5);
                }
            }
        }
    }

    void theCurvesAreShownOnRequest() {
        QCOMPARE(std::ranges::count(evaluateFully(demoNamed("k-fold")).figures, "criteria", &Figure::id), 0);
        const Report report = evaluateFully(sceneWith("model.loss=absolute sweep.to=2", demoNamed("aic-and-bic")));
        VERIFY_MENTIONS(figureIn(report, "criteria").notes->join(' '), "only for squared loss");
    }

    void theDemonstrationMakesItsPoint() {
        const auto agrees = [](const Scene& scene) {
            return evaluateFully(scene).verdict->explanation.startsWith("AIC and BIC pick degree 3 too");
        };
        QCOMPARE_GE(shareOfSeeds("aic-and-bic", 20, agrees), 0.5);
        const auto overfits = [](const Scene& scene) {
            const Report report = evaluateFully(sceneWith("data.n=15", scene));
            return std::ranges::min(layerIn<Points>(figureIn(report, "criteria"), "lowest").x) > 3;
        };
        QCOMPARE_GE(shareOfSeeds("aic-and-bic", 20, overfits), 0.7);
    }
};

FITLAB_SUITE(StatisticsTest)

} // namespace fitlab::test

#include "statistics_test.moc"
