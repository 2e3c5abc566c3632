#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/labs/cross_validation/repeated_choices.h"
#include "core/resampling/cross_validation.h"
#include "tests/core/checks.h"
#include "tests/core/reference_fit.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/core/sweeps.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class CrossValidationTest : public QObject {
    Q_OBJECT

    static Dataset trainingOn(const Sample& rows) {
        Dataset data;
        data.train = rows;
        return data;
    }

    static RepeatedChoice repeatChoice(const Scene& scene, const Sweep& sweep, int replicate, Monitor& monitor) {
        const auto& options = scene.own<ValidationOptions>();
        const auto peeked = options.chooseOnTest ? std::optional(options.testSize) : std::nullopt;
        return ChoiceExperiment(sweep, datasetFor(scene), options.plan, peeked).choose(replicate, monitor);
    }

    static Folds foldsOf(const QString& settings, Index rows, int seed = 1) {
        return Folds::draw(sceneWith(settings).own<ValidationOptions>().plan, RowUnits(rows), seed);
    }

    static double standardErrorOf(const std::vector<double>& list) {
        const Eigen::ArrayXd values = toVector(list);
        const auto count = static_cast<double>(list.size());
        return std::sqrt((values - values.mean()).square().sum() / (count - 1) / count);
    }

    Monitor m_monitor;

private slots:
    void dealsTheRowsEvenly() {
        const Folds folds = foldsOf("cv.folds=5", 23);
        for (int fold = 0; fold < 5; ++fold) {
            QCOMPARE(std::ssize(folds.validating(fold)), fold < 3 ? 5 : 4);
            QCOMPARE(std::ssize(folds.training(fold)), fold < 3 ? 18 : 19);
        }
        QVERIFY(folds.ofRow != foldsOf("cv.folds=5", 23, 2).ofRow);
        QCOMPARE(foldsOf("cv.method=leave-one-out", 4).ofRow, (std::vector{0, 1, 2, 3}));
        QCOMPARE(foldsOf("cv.folds=4", 4).ofRow, (std::vector{0, 1, 2, 3}));
        QCOMPARE(std::ssize(foldsOf("cv.method=hold-out cv.hold_out=0.25", 20).validating(0)), 5);
        QCOMPARE(std::ssize(foldsOf("cv.method=hold-out cv.hold_out=0.9", 2).training(0)), 1);
        QCOMPARE(std::ssize(foldsOf("cv.method=hold-out cv.hold_out=0.01", 2).validating(0)), 1);
    }

    void refusesImpossibleFolds() {
        VERIFY_REFUSED(foldsOf("cv.folds=6", 5), "cv.folds");
        VERIFY_REFUSED(foldsOf("cv.method=hold-out", 1), "at least 2");
        VERIFY_REFUSED(foldsOf("cv.method=leave-one-out", 20'000), "limit");
    }

    // The reference sees only a fold's training rows, so any scaling or centre learned from the rest would show.
    void matchesRefitting() {
        const Sample rows = randomSample(1, 14);
        const std::vector<Sweep> sweeps{sweepWith("basis=polynomial", "degree", {0, 3, 6, 13}),
                                        sweepWith("degree=5 penalty=l2 scaling=standard", "lambda", {1e-4, 1}),
                                        sweepWith("basis=rbf penalty=l2", "gamma", {1, 30}),
                                        sweepWith("basis=rbf centres=grid gamma=3", "centres", {2, 5})};
        for (const char* method : {"cv.folds=4", "cv.method=leave-one-out", "cv.method=hold-out"}) {
            const Folds folds = foldsOf(method, rows.size());
            for (const Sweep& sweep : sweeps) {
                const ValidationCurve curve = crossValidate(sweep, trainingOn(rows), folds, m_monitor);
                for (Index step = 0; step < sweep.size(); ++step) {
                    std::vector<double> ofRows;
                    std::vector<double> ofFolds;
                    for (int fold = 0; fold < folds.count; ++fold) {
                        const Sample held = rows.subset(folds.validating(fold));
                        const Vector squares =
                            (referenceFit(sweep.modelAt(step), rows.subset(folds.training(fold)), held.x).predictions -
                             held.y)
                                .array()
                                .square();
                        ofRows.insert(ofRows.end(), squares.begin(), squares.end());
                        ofFolds.push_back(squares.mean());
                    }
                    VERIFY_NEAR(curve.error[step] / toVector(ofRows).mean(), 1, 1e-7);
                    VERIFY_NEAR(curve.standardError[step] / standardErrorOf(folds.count == 1 ? ofRows : ofFolds), 1,
                                1e-7);
                }
            }
        }
    }

    void choosesTheSimplestModelWithinOneError() {
        int simpler = 0;
        for (int seed = 0; seed < 20; ++seed) {
            // Both sweeps run from the least flexible model to the most.
            for (const Sweep& sweep : {sweepWith("basis=polynomial", "degree", {0, 1, 2, 3, 4, 5, 6}),
                                       sweepWith("penalty=l2", "lambda", {100, 10, 1, 0.3, 0.1, 0.01, 1e-4})}) {
                const ValidationCurve curve =
                    crossValidate(sweep, trainingOn(randomSample(seed, 30)), foldsOf("", 30), m_monitor);
                QCOMPARE(curve.best, std::ranges::min_element(curve.error) - curve.error.begin());
                const double bound = curve.error[curve.best] + curve.standardError[curve.best];
                QCOMPARE(curve.withinOneError, std::ranges::find_if(curve.error, [bound](double error) {
                                                   return error <= bound;
                                               }) - curve.error.begin());
                simpler += curve.withinOneError < curve.best ? 1 : 0;
            }
        }
        QVERIFY(simpler > 0);
    }

    void findsTheTrueDegreeWithoutNoise() {
        const Scene scene = sceneWith("data.function=cubic data.noise=0 data.n=30");
        QCOMPARE(repeatChoice(scene, sweepOf(scene, makeDataset(scene.data, scene.seed)), 0, m_monitor).step, 3);
    }

    void choosingOnTheTestSetFlatters() {
        const Scene scene = sceneWith("cv.choose_on_test=true cv.test_size=5");
        const Sweep sweep = sweepOf(scene, makeDataset(scene.data, scene.seed));
        double claimed = 0;
        double fresh = 0;
        for (int replicate = 0; replicate < 100; ++replicate) {
            const RepeatedChoice choice = repeatChoice(scene, sweep, replicate, m_monitor);
            claimed += choice.claimedError;
            fresh += choice.freshError;
        }
        VERIFY_AT_MOST(claimed, 0.8 * fresh);
    }
};

FITLAB_SUITE(CrossValidationTest)

} // namespace fitlab::test

#include "cross_validation_test.moc"
