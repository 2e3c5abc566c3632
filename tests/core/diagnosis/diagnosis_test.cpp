#include "core/data/dataset.h"
#include "core/diagnosis/reference.h"
#include "core/diagnosis/validated_trials.h"
#include "core/scene/edits.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

namespace fitlab::test {

/// Holds the verdict, its cause and its advice to data whose answer is known by construction.
class DiagnosisTest : public QObject {
    Q_OBJECT

    using Shape = std::function<double(const std::vector<double>&)>;

    /// Inputs that are uniform from −1 to 1, and a target with Gaussian noise.
    static std::shared_ptr<Table> tableOf(const Shape& shape, double noise, int rows, int seed, int inputs = 1) {
        RandomStream random(seed, Purpose::TrainingNoise);
        auto table = std::make_shared<Table>();
        for (int input = 1; input < inputs; ++input)
            table->inputNames << QString("x%1").arg(input);
        for (int row = 0; row < rows; ++row) {
            std::vector<double> x(inputs);
            std::ranges::generate(x, [&random] { return 2 * random.uniform() - 1; });
            table->cells.insert(table->cells.end(), x.begin(), x.end());
            table->cells.push_back(shape(x) + noise * random.normal());
        }
        return table;
    }

    static double line(const std::vector<double>& x) { return 3 * x[0]; }
    static double parabola(const std::vector<double>& x) { return 3 * x[0] * x[0] - 2; }
    static double nothing(const std::vector<double>& /*x*/) { return 0; }

    static Scene onTable(const std::shared_ptr<const Table>& table, const QString& settings) {
        Scene scene = sceneWith(settings);
        scene.data.table = table;
        return scene;
    }

    /// The drawn points of a straight line, after a change by hand.
    static Scene withPoints(const std::function<double(Index row, double x, double y)>& moved,
                            const QString& settings) {
        Scene scene = sceneWith("data.function=linear " + settings);
        const Sample drawn = datasetFor(scene).train;
        auto points = std::make_shared<Table>();
        for (Index row = 0; row < drawn.size(); ++row)
            points->cells.insert(points->cells.end(), {drawn.x(row, 0), moved(row, drawn.x(row, 0), drawn.y(row))});
        scene.data.points = points;
        return scene;
    }

    static Verdict verdictOf(const Scene& scene) { return *evaluateFully(scene).verdict; }

    static QStringList labelsOf(const Report& report) {
        QStringList labels;
        for (const LabAction& advice : *report.advice)
            labels << advice.label;
        return labels;
    }

private slots:
    void tablesGetTheVerdictOfTheirConstruction() {
        using enum Diagnosis;
        struct Case {
            const char* name;
            Shape shape;
            int rows;
            QString settings;
            Diagnosis expected;
        };
        const std::vector<Case> cases{{"noise", nothing, 200, "model.degree=1", NoSignal},
                                      {"a line", line, 200, "model.degree=1", Good},
                                      {"a constant", line, 100, "model.degree=0", Underfitting},
                                      {"a parabola", parabola, 100, "model.degree=1", Underfitting},
                                      {"nothing held out", parabola, 70, "model.degree=2 data.test_fraction=0", Good},
                                      {"too free", line, 40, "model.degree=18", Overfitting},
                                      {"too few", line, 5, "model.degree=1", Unknown}};
        for (const Case& each : cases) {
            int right = 0;
            for (int seed = 0; seed < 8; ++seed) {
                const Diagnosis said =
                    verdictOf(onTable(tableOf(each.shape, 0.7, each.rows, seed), each.settings)).diagnosis;
                right += said == each.expected ? 1 : 0;
                QVERIFY2(said == each.expected || !hasFault(each.expected) || !hasFault(said), each.name);
            }
            QVERIFY2(right >= 7, each.name);
        }
    }

    void validationEqualsLeaveOneOutInClosedForm() {
        // With ten rows each fold is one row, whose error under the mean is (n/(n − 1))² times its squared deviation.
        const Dataset data = splitTable({.testFraction = 0, .points = {}, .table = tableOf(line, 1, 10, 1)}, 1);
        Monitor monitor;
        const Trial constant = ValidatedTrials(data).of(modelWith("degree=0"), monitor);
        VERIFY_NEAR(constant.error, 100.0 / 81 * varianceOf(data.train.y), 1e-12);
        VERIFY_NEAR(constant.trainError, varianceOf(data.train.y), 1e-12);
    }

    void theTestRowsPlayNoPart() {
        const auto table = tableOf(parabola, 0.3, 80, 2);
        const auto spoiled = std::make_shared<Table>(*table);
        const Dataset data = datasetFor(onTable(table, {}));
        for (Index row = 0; row < table->rowCount(); ++row) {
            if (std::ranges::count(data.tableRows, row) == 0)
                spoiled->cells[2 * row + 1] = 100 * table->cells[2 * row];
        }
        for (const char* settings : {"model.degree=1", "model.degree=2", "model.degree=20"}) {
            const Report before = shownFor(onTable(table, settings));
            const Report after = shownFor(onTable(spoiled, settings));
            QCOMPARE(after.verdict->diagnosis, before.verdict->diagnosis);
            QCOMPARE(labelsOf(after), labelsOf(before));
        }
    }

    void findsAProductAmongManyInputs() {
        const auto product = [](const std::vector<double>& x) { return 4 * x[0] * x[1]; };
        const Report report = shownFor(onTable(tableOf(product, 0.2, 600, 3, 9), "model.degree=1 sweep.to=1"));
        QCOMPARE(report.verdict->diagnosis, Diagnosis::Underfitting);
        QCOMPARE(report.verdict->cause, Cause::Features);
        QCOMPARE(labelsOf(report), QStringList{"Use degree 2"});
    }

    void classesOnATableGoByLogLoss() {
        const auto table = tableOf([](const std::vector<double>& x) { return x[0] * x[1]; }, 0.1, 150, 4, 2);
        for (Index row = 0; row < table->rowCount(); ++row)
            table->cells[3 * row + 2] = table->cells[3 * row + 2] > 0 ? 1 : 0;
        const Verdict verdict = verdictOf(onTable(table, "lab=classification model.degree=1 sweep.to=2"));
        QCOMPARE(verdict.diagnosis, Diagnosis::Underfitting);
        VERIFY_MENTIONS(verdict.explanation, "cross-validated log loss");
    }

    void aLargeTableIsSampledAndSaysSo() {
        const Verdict verdict =
            verdictOf(onTable(tableOf(line, 1, 21'000, 5), "model.degree=1 sweep.to=1 data.test_fraction=0"));
        QCOMPARE(verdict.diagnosis, Diagnosis::Good);
        VERIFY_MENTIONS(verdict.explanation, "sample of 20,000 rows");
    }

    void namesTheCauseAndItsAdviceCuresIt() {
        const auto curved = tableOf(parabola, 0.3, 120, 6);
        const std::vector<std::pair<Scene, Cause>> cases{
            {sceneWith("model.degree=16"), Cause::Flexibility},
            {sceneWith("model.basis=rbf"), Cause::Flexibility},
            {sceneWith("model.degree=0 model.penalty=l1 model.lambda=1e-4"), Cause::Features},
            {sceneWith("model.degree=2 model.penalty=l2 model.lambda=100"), Cause::Penalty},
            {sceneWith("lab=classification classes.shape=rings model.degree=2 model.penalty=l1 model.lambda=100"),
             Cause::Penalty},
            {onTable(curved, "model.degree=1"), Cause::Features},
            {onTable(curved, "model.degree=2 model.penalty=l2 model.lambda=100"), Cause::Penalty},
            {onTable(curved, "model.degree=30"), Cause::Flexibility}};
        for (const auto& [scene, cause] : cases) {
            const Report report = shownFor(scene);
            QVERIFY2(report.verdict->cause == cause && !report.advice->empty(), qPrintable(scene.model.name()));
            for (const LabAction& advice : *report.advice)
                QVERIFY2(!hasFault(verdictOf(edited(scene, advice.edit)).diagnosis), qPrintable(advice.label));
        }
    }

    void blamesALossThatChasesExtremes() {
        const auto table = tableOf(line, 0.3, 200, 7);
        for (Index row = 0; row < table->rowCount(); row += 10)
            table->cells[2 * row + 1] += 3;
        const Report report = shownFor(onTable(table, "model.degree=1 model.loss=worst-case sweep.to=1"));
        QCOMPARE(report.verdict->cause, Cause::Loss);
        QVERIFY(!hasFault(report.verdict->diagnosis));
        QCOMPARE(labelsOf(report), QStringList{"Use squared loss"});
    }

    void ringsAnOutlierAndOffersBothCures() {
        const Scene drawn =
            withPoints([](Index row, double, double y) { return row == 16 ? -4 : y; }, "model.degree=1");
        Scene typed = onTable(drawn.data.points, "model.degree=1 data.test_fraction=0");
        for (const Scene& scene : {drawn, typed}) {
            const Report report = shownFor(scene);
            QCOMPARE(report.verdict->cause, Cause::Outlier);
            QVERIFY(!hasFault(report.verdict->diagnosis));
            QCOMPARE(layerIn<Points>(figureIn(report, "fit"), "outlier").y, Values{-4});
            QCOMPARE(labelsOf(report), QStringList({"Use absolute loss", "Remove the outlier"}));
            for (const LabAction& advice : *report.advice) {
                const Verdict after = verdictOf(edited(scene, advice.edit));
                QVERIFY2(after.cause != Cause::Outlier && !hasFault(after.diagnosis), qPrintable(advice.label));
            }
            QVERIFY(datasetFor(edited(scene, report.advice->back().edit)).train.y.minCoeff() > -4);
        }
    }

    void aLabelNamesAllThatItChanges() {
        const Scene scene =
            sceneWith("data.n=60 model.basis=sigmoid model.gamma=0.001 model.penalty=l1 model.lambda=100");
        const Report report = shownFor(scene);
        QCOMPARE(report.advice->front().label, "Use a polynomial of degree 2 and no penalty");
        Model expected = scene.model;
        expected.basis = Model().basis;
        expected.degree = 2;
        expected.penalty = Model().penalty;
        QVERIFY(edited(scene, report.advice->front().edit).model == expected);
    }

    void pointsThatLeftTheTruthAreJudgedAsTheyLie() {
        const auto bent = [](Index, double x, double y) { return y + 3 * x * x; };
        QCOMPARE(verdictOf(withPoints(bent, "model.degree=1")).diagnosis, Diagnosis::Underfitting);
        const Scene scene = withPoints(bent, "model.degree=2");
        const Report report = shownFor(scene);
        QCOMPARE(report.verdict->diagnosis, Diagnosis::Good);
        VERIFY_MENTIONS(report.verdict->explanation, "no longer follow the truth");
        VERIFY_MENTIONS(figureIn(report, "fit").notes->join(' '), "no longer follow the truth");
        for (const Layer& layer : figureIn(report, "fit").layers)
            QVERIFY(seriesOf(layer).role != Role::Truth && seriesOf(layer).role != Role::Test);
        QCOMPARE(datasetFor(scene).test.size(), syntheticTestSize);
        for (const Lab& lab : labs()) {
            const Scene small = sceneWith("ensemble.size=3 learning.repeats=2 classes.n=20", scene);
            QVERIFY(!shownFor(edited(small, [&lab](Scene& changed) { enterLab(changed, &lab); })).figures.empty());
        }
    }

    void pointsThatWereOnlyTouchedKeepTheirTruth() {
        for (int seed = 0; seed < 20; ++seed) {
            const Scene scene = withPoints([](Index row, double, double y) { return row == 3 ? y + 0.2 : y; },
                                           QString("model.degree=1 sweep.to=1 seed=%1").arg(seed));
            QVERIFY(!verdictOf(scene).explanation.contains("no longer"));
        }
    }

    void neitherAConstantNorTheTrueModelOverfits() {
        for (int seed = 0; seed < 15; ++seed) {
            for (const char* settings : {"model.degree=2", "model.degree=2 data.n=6 data.noise=1 data.spacing=random",
                                         "model.degree=0 data.function=runge data.n=8 data.spacing=random"}) {
                const Diagnosis said = verdictOf(sceneWith(QString("seed=%1 %2").arg(seed).arg(settings))).diagnosis;
                QVERIFY2(said != Diagnosis::Overfitting && said != Diagnosis::Both, settings);
            }
        }
    }

    void adviceAgainstUnderfittingNeverLowersTheDegree() {
        for (int seed = 0; seed < 10; ++seed) {
            const Scene scene = sceneWith(QString("seed=%1 data.function=step data.n=5 data.noise=0.1 model.degree=6 "
                                                  "model.penalty=l2 model.lambda=0.1")
                                              .arg(seed));
            const Report report = shownFor(scene);
            for (const LabAction& advice : *report.advice) {
                const Model advised = edited(scene, advice.edit).model;
                QVERIFY(report.verdict->diagnosis != Diagnosis::Underfitting || advised.degree >= 6);
            }
        }
    }

    void noFaultIsNamedWhereEvenTheTruthDoesNoBetter() {
        int judged = 0;
        for (int seed = 0; seed < 10; ++seed) {
            const Scene scene =
                sceneWith(QString("seed=%1 data.function=runge data.n=40 data.noise=1 model.degree=1").arg(seed));
            const Report report = shownFor(scene);
            if (report.scores[1].value < referenceOf(datasetFor(scene)).onTest / 0.9) {
                QVERIFY(!hasFault(report.verdict->diagnosis));
                ++judged;
            }
        }
        QCOMPARE_GT(judged, 0);
    }

    void theTrueModelOnFewPointsNeedsMore() {
        const Report report = shownFor(sceneWith("model.degree=3 data.function=cubic data.n=4 data.spacing=random"));
        QCOMPARE(report.verdict->diagnosis, Diagnosis::Unknown);
        QCOMPARE(report.verdict->cause, Cause::FewPoints);
        QVERIFY(report.advice->front().label.startsWith("Draw"));
    }
};

FITLAB_SUITE(DiagnosisTest)

} // namespace fitlab::test

#include "diagnosis_test.moc"
