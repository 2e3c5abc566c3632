#include "core/data/table_split.h"
#include "core/formats/scene_file.h"
#include "core/formats/tables/table_origin.h"
#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/resampling/ensemble.h"
#include "core/resampling/learning_curve.h"
#include "core/scene/point_editor.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/scenes.h"
#include "tests/core/tables.h"
#include "tests/support/suite.h"

#include <map>
#include <set>

namespace fitlab::test {

/// Rows in time and in groups, from the table's text to the verdict.
class HonestSplitsTest : public QObject {
    Q_OBJECT

    using Counts = std::map<double, int>;

    static Scene onRows(const std::vector<double>& x, const std::vector<double>& y, const std::vector<int>& groups,
                        const QString& settings) {
        auto table = std::make_shared<Table>();
        for (std::size_t row = 0; row < x.size(); ++row)
            table->cells.insert(table->cells.end(), {x[row], y[row]});
        table->groupName = groups.empty() ? QString() : "person";
        table->groups = groups;
        Scene scene = sceneWith(settings);
        scene.data.table = table;
        return scene;
    }

    /// Shuffled rows of unequal groups, whose target is the group's number. The input is that number too, plus a
    /// share of `spread`.
    static Scene inGroups(int groups, double spread, const QString& settings, int seed = 1) {
        RandomStream random(seed, Purpose::TrainingInputs);
        std::vector<double> x;
        std::vector<int> ofRow = counting<int>(groups);
        for (int row = 0; row < 3 * groups; ++row)
            ofRow.push_back(static_cast<int>(random.uniform() * groups));
        x.reserve(ofRow.size());
        for (const int group : ofRow)
            x.push_back(group + spread * random.uniform());
        return onRows(x, {ofRow.begin(), ofRow.end()}, ofRow, settings);
    }

    static Counts countsOf(const Vector& values) {
        Counts counts;
        for (const double value : values)
            ++counts[value];
        return counts;
    }

    static bool shareAValue(const Vector& first, const Vector& second) {
        return std::ranges::any_of(first, [&second](double value) { return (second.array() == value).any(); });
    }

    static Folds foldsOf(const Scene& scene) {
        return Folds::of(scene.own<ValidationOptions>().plan, datasetFor(scene));
    }

    /// The training and the held-out rows of the test split, and of every fold by every method.
    static std::vector<std::pair<Sample, Sample>> everySplitOf(const Scene& scene) {
        const Dataset data = datasetFor(scene);
        std::vector<std::pair<Sample, Sample>> splits{{data.train, data.test}};
        for (const char* method : {"cv.folds=3", "cv.method=hold-out", "cv.method=leave-one-out"}) {
            const Folds folds = foldsOf(sceneWith(method, scene));
            for (int fold = 0; fold < folds.count; ++fold)
                splits.emplace_back(data.train.subset(folds.training(fold)), data.train.subset(folds.validating(fold)));
        }
        return splits;
    }

    static ImportedTable groupedBy(const QString& group, const QByteArray& text, const QStringList& inputs = {"x"}) {
        Monitor monitor;
        const TableFile file = readTableFile({"data.csv", text}, {}, monitor);
        ColumnChoice choice = chooseColumns(file, inputs, "y");
        choice.group = columnNamed(file, group);
        return importColumns(file, choice, monitor);
    }

    static Diagnosis diagnosisOf(const Scene& scene) { return evaluateFully(scene).verdict->diagnosis; }

    Monitor m_monitor;

private slots:
    void nothingTrainsOnItsOwnTimeOrALaterOne() {
        for (int seed = 0; seed < 10; ++seed) {
            // With a spread of 0 the times are tied.
            const Scene scene = inGroups(20, seed % 2, "data.split=last data.keep_groups=false", seed);
            for (const auto& [train, held] : everySplitOf(scene))
                QVERIFY(train.size() > 0 && held.size() > 0 && train.x.maxCoeff() < held.x.minCoeff());
            VERIFY_NEAR(static_cast<double>(datasetFor(scene).test.size()), 24, seed % 2 == 0 ? 5 : 0);
        }
    }

    void noGroupIsOnBothSides() {
        for (int seed = 0; seed < 10; ++seed) {
            for (const char* task : {"lab=cross-validation", "lab=cross-validation task=classification"}) {
                const Scene scene = inGroups(12, 30, QString("seed=%1 %2").arg(seed).arg(task), seed);
                for (const auto& [train, held] : everySplitOf(scene))
                    QVERIFY(train.size() > 0 && held.size() > 0 && !shareAValue(train.y, held.y));
            }
        }
    }

    void timeAndGroupsBothHoldOrAreRefused() {
        for (int seed = 0; seed < 5; ++seed) {
            for (const auto& [train, held] : everySplitOf(inGroups(40, 1.5, "data.split=last", seed)))
                QVERIFY(held.size() > 0 && train.x.maxCoeff() < held.x.minCoeff() && !shareAValue(train.y, held.y));
        }
        const Scene panel = inGroups(5, 100, "data.split=last");
        VERIFY_REFUSED(datasetFor(panel), "groups of “person” overlap");
        const Report report = shownFor(panel);
        QCOMPARE(edited(panel, report.advice->front().edit).data.split, TestRows::Random);
    }

    // TimeSeriesSplit(3) of scikit-learn validates rows 5–6, 7–8 and 9–10 of 11.
    void foldsInTimeAreAnExpandingWindow() {
        const std::vector<double> x = counting<double>(11);
        const Scene scene = onRows(x, x, {}, "data.split=last data.test_fraction=0 cv.folds=3");
        QCOMPARE(foldsOf(scene).ofRow, (std::vector{-1, -1, -1, -1, -1, 0, 0, 1, 1, 2, 2}));
        QCOMPARE(foldsOf(sceneWith("cv.method=leave-one-out", scene)).ofRow,
                 (std::vector{-1, -1, -1, -1, -1, -1, 0, 1, 2, 3, 4}));
        // The mean of 0 … 4 misses 5 and 6 by 3 and 4, and each later fold by one more.
        const ValidationCurve curve =
            crossValidate({modelWith("degree=0")}, datasetFor(scene), foldsOf(scene), m_monitor);
        VERIFY_NEAR(curve.error[0], (9 + 16 + 16 + 25 + 25 + 36) / 6.0, 1e-12);
    }

    void aHoldOutsStandardErrorCountsGroups() {
        const Scene scene = inGroups(12, 1, "cv.method=hold-out cv.hold_out=0.5");
        const Dataset data = datasetFor(scene);
        const Folds folds = foldsOf(scene);
        const double mean = data.train.subset(folds.training(0)).y.mean();
        std::vector<double> errors;
        for (const auto& group : countsOf(data.train.subset(folds.validating(0)).y))
            errors.push_back(std::pow(group.first - mean, 2));
        VERIFY_NEAR(crossValidate({modelWith("degree=0")}, data, folds, m_monitor).standardError[0],
                    std::sqrt(varianceOf(toVector(errors)) / static_cast<double>(errors.size() - 1)), 1e-9);
    }

    void tooFewUnitsAreNamed() {
        const Scene three = inGroups(3, 1, "data.test_fraction=0");
        VERIFY_REFUSED(foldsOf(three), "groups of “person” in the training rows is 3");
        VERIFY_MENTIONS(shownFor(sceneWith("lab=cross-validation", three)).verdict->explanation, "only 3 folds");
        const Scene two = inGroups(2, 1, {});
        VERIFY_REFUSED(foldsOf(two), "at least 2 groups");
        VERIFY_REFUSED(evaluateFully(sceneWith("lab=bias-variance", two)), "bootstrap needs");
        QCOMPARE(headlineOf(two), "Too few groups to tell");
        const Scene times = inGroups(4, 0, "data.split=last data.keep_groups=false data.test_fraction=0");
        VERIFY_REFUSED(foldsOf(times), "different times in the training rows is 4");
        QCOMPARE(headlineOf(times), "Too few times to tell");
        VERIFY_REFUSED(datasetFor(onRows({1, 1, 1}, {1, 2, 3}, {}, "data.split=last")), "none of them is the last");
        Scene labels = sceneWith("data.split=last");
        labels.data.table = std::make_shared<Table>(imported("x,y\na,1\nb,2\na,3\nb,4\n").table);
        VERIFY_REFUSED(datasetFor(labels), "“x” holds labels");
    }

    void theBootstrapDrawsWholeGroupsAndBlocksOfTime() {
        const Dataset groups = datasetFor(inGroups(12, 1, {}));
        const Counts sizes = countsOf(groups.train.y);
        const std::vector<double> x = counting<double>(27);
        const Dataset times = datasetFor(onRows(x, x, {}, "data.split=last data.test_fraction=0"));
        for (Index member = 0; member < 10; ++member) {
            int drawn = 0;
            for (const auto& [group, rows] : countsOf(Ensemble({}, groups, {Model()}).dataOf(member).y)) {
                QCOMPARE(rows % sizes.at(group), 0);
                drawn += rows / sizes.at(group);
            }
            QCOMPARE(drawn, std::ssize(sizes));
            const Vector resample = Ensemble({}, times, {Model()}).dataOf(member).y;
            QCOMPARE(resample.size(), 27);
            for (Index row = 0; row < 27; ++row)
                QCOMPARE(resample(row), std::fmod(resample(row - row % 3) + static_cast<double>(row % 3), 27));
        }
    }

    void learningCurvesAddGroupsOrEarlierRows() {
        const Dataset groups = datasetFor(inGroups(12, 1, {}));
        std::vector<double> order = toList(groups.train.subset(learningOrder(groups, 1)).y);
        order.erase(std::ranges::unique(order).begin(), order.end());
        QCOMPARE(order.size(), countsOf(groups.train.y).size());
        const Dataset times = datasetFor(inGroups(12, 1, "data.split=last data.keep_groups=false"));
        QVERIFY(std::ranges::is_sorted(toList(times.train.subset(learningOrder(times, 0)).x), std::greater()));
    }

    void theVerdictFollowsTheSplit() {
        int right = 0;
        for (int seed = 0; seed < 5; ++seed) {
            RandomStream random(seed, Purpose::TrainingNoise);
            const Vector x = Vector::LinSpaced(100, -1, 1);
            const Vector noise = x.unaryExpr([&random](double) { return 0.5 * random.normal(); });
            const auto finds = [&](const Vector& truth, int degree, Diagnosis wanted) {
                const QString settings = QString("data.split=last model.degree=%1").arg(degree);
                return int{diagnosisOf(onRows(toList(x), toList(Vector(truth + noise)), {}, settings)) == wanted};
            };
            right += finds(3 * x, 1, Diagnosis::Good) + finds(3 * x, 7, Diagnosis::Overfitting) +
                     finds(4 * x.cwiseAbs2(), 1, Diagnosis::Underfitting);
        }
        QCOMPARE_GE(right, 13);
    }

    void theLeakySplitLooksGoodAndTheHonestOneDoesNot() {
        for (const auto& [id, honest] :
             {std::pair("forecast", "data.split=last"), std::pair("same-patient", "data.keep_groups=true")}) {
            const Scene leaky = demoNamed(id);
            QCOMPARE(diagnosisOf(leaky), Diagnosis::Good);
            QCOMPARE(diagnosisOf(sceneWith(honest, leaky)), Diagnosis::Overfitting);
            QCOMPARE_GT(fitIn(sceneWith(honest, leaky)).testError, 10 * fitIn(leaky).testError);
        }
    }

    void datesGetTheOfferOfTheLastRows() {
        Scene scene;
        useTable(scene, std::make_shared<Table>(imported("day,y\n2024-01-05,1\n2024-01-06,3\n2024-01-07,2\n").table));
        const Report report = shownFor(scene);
        VERIFY_MENTIONS(report.figures.front().notes->join(' '), "flatters a forecast");
        const auto offersSplit = [&scene] {
            return std::ranges::count(shownFor(scene).actions, "split-by-time", &LabAction::id) > 0;
        };
        QVERIFY(offersSplit());
        scene = edited(scene, report.actions.back().edit);
        QVERIFY(scene.data.splitsByTime() && !offersSplit());
        const Scene ahead = sceneWith("predict.at=2024-02-01,2.5", scene);
        QCOMPARE(valueText(ahead, parameterNamed("predict.at")), "27,2.5");
        const Report predicted = shownFor(ahead);
        const Grid& table = figureIn(predicted, "prediction-table").grids.front();
        QCOMPARE(table.rows[0].name + ", " + table.rows[1].name, "at 2024-02-01, at 2.5");
        useTable(scene, tableOfSquares(5));
        QVERIFY(!scene.data.splitsByTime() && !offersSplit());
    }

    void groupsAreReadFromAnyColumn() {
        const ImportedTable named =
            groupedBy("who", "who,x,y\nAda,1,1\nBo,2,2\n,3,3\nNA,4,4\nAda,5,5\nBo,?,6\nada,7,7\n");
        QCOMPARE(named.table.groups, (std::vector{0, 1, 0, 2}));
        VERIFY_MENTIONS(warningsOf(named), "line 4 has no value for who");
        VERIFY_MENTIONS(warningsOf(named), "different groups");
        QCOMPARE(groupedBy("x", "x,y\n7,1\n7.0,2\n8,3\n").table.groups, (std::vector{0, 0, 1}));
        QCOMPARE(groupedBy("id", "id,x,y\n90071992547409921,1,1\n90071992547409922,2,2\n").table.groups,
                 (std::vector{0, 1}));
        const QByteArray text = "who,site,x,y\nA,N,1,1\nA,N,2,2\nB,N,3,3\nB,N,4,5\n";
        VERIFY_MENTIONS(warningsOf(groupedBy("who", text, {"x", "who"})), "also an input");
        VERIFY_REFUSED(groupedBy("site", text), "same value on every row");
        VERIFY_REFUSED(groupedBy("y", text), "both the target and the group");
    }

    void aSavedSceneKeepsItsGroupsAndNoNames() {
        QByteArray text = "who,x,y\n";
        for (int row = 0; row < 40; ++row)
            text += QString("Name%1,%2,%3\n").arg(row % 10).arg(row).arg(row % 7).toUtf8();
        Scene scene;
        useTable(scene, std::make_shared<Table>(groupedBy("who", text).table));
        const Table whole = *sceneFromJson(sceneToJson(scene, Columns::All), "scene").data.table;
        QVERIFY(withoutOrigin(whole) == withoutOrigin(*scene.data.table) && *whole.origin == *scene.data.table->origin);
        const Vector heldOut = datasetFor(scene).test.x;
        const std::shared_ptr<const Table> shown = scene.data.table;
        PointEditor(scene, *shown).remove(datasetFor(scene).tableRows.front());
        PointEditor(scene, *shown).add({0.5, 1});
        const QByteArray saved = sceneToJson(scene);
        QVERIFY(!saved.contains("Name"));
        const Scene reopened = sceneFromJson(saved, "scene");
        QVERIFY(datasetFor(reopened).test.x == heldOut && foldsOf(reopened) == foldsOf(scene));
        const TableOrigin origin = originOf(*reopened.data.table);
        const Table again =
            importColumns(readTableFile({"again", origin.text}, origin.dialect, m_monitor), origin.choice, m_monitor)
                .table;
        QCOMPARE(std::set(again.groups.begin(), again.groups.end()).size(), 11U);
        VERIFY_REFUSED(sceneFromJson(R"({"format": 1, "data.table": {"inputs": ["x"], "rows": [[1, 2], [3, 4]],
                                         "groups": {"name": "who", "of_rows": [0]}}})",
                                     "scene"),
                       "data.table.groups");
    }

    void theRangeOfLambdaIsKeptAndCanBeCancelled() {
        SweepMaker sweeps(datasetFor(inGroups(12, 1, {})));
        const Model lasso = modelWith("degree=5 penalty=l1");
        const Hyperparameter& lambda = *lasso.hyperparameter("lambda");
        ImpatientMonitor impatient(0);
        QVERIFY_THROWS_EXCEPTION(Cancelled, sweeps.over(lambda, lasso, impatient));
        const Sweep sweep = sweeps.over(lambda, lasso, m_monitor);
        QCOMPARE(sweeps.over(lambda, lambda.withValue(0.37, lasso), impatient).values, sweep.values);
    }
};

FITLAB_SUITE(HonestSplitsTest)

} // namespace fitlab::test

#include "honest_splits_test.moc"
