#include "core/labs/analyses.h"
#include "core/labs/bias_variance/bias_variance_lab.h"
#include "core/resampling/ensemble.h"
#include "tests/core/checks.h"
#include "tests/core/reference_fit.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/core/sweeps.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

namespace fitlab::test {

class EnsembleTest : public QObject {
    Q_OBJECT

    /// The ensembles refer to their data.
    std::deque<Dataset> m_data;

    Ensemble ensembleOf(const QString& settings, const Scene& start = {}) {
        const Scene scene = sceneWith(settings, start);
        const Dataset& data = m_data.emplace_back(makeDataset(scene.data, scene.seed));
        return {scene.own<EnsembleOptions>(), data, sweepOf(scene, data)};
    }

    Monitor m_monitor;

private slots:
    void closedFormFollowsFromTheHatMatrix() {
        for (const QString model : {"sweep.to=9", "model.degree=5 model.penalty=l2 sweep.over=lambda sweep.count=4"}) {
            const Ensemble ensemble = ensembleOf("data.n=7 data.function=sine data.noise=0.5 " + model);
            const Decomposition exact = *exactDecomposition(ensemble.sweep(), m_data.back(), m_monitor);
            const Matrix x = ensemble.dataOf(0).x;
            for (Index step = 0; step < ensemble.sweep().size(); ++step) {
                Matrix hat(ensemble.grid().rows(), 7);
                for (Index row = 0; row < 7; ++row)
                    hat.col(row) =
                        referenceFit(ensemble.sweep().modelAt(step), {x, Vector::Unit(7, row)}, ensemble.grid())
                            .predictions;
                VERIFY_NEAR(exact.variance[step], 0.25 * hat.rowwise().squaredNorm().mean(), 1e-8);
                VERIFY_NEAR(exact.bias2[step],
                            (hat * ensemble.truthAtInputs() - ensemble.truth()).array().square().mean(), 1e-8);
            }
        }
    }

    void samplingApproachesTheClosedForm() {
        // Repeated inputs, and a hidden one, must count in both.
        Scene repeated;
        repeated.data.points =
            std::make_shared<Table>(Table{{}, {"x"}, "y", {-1, 0, -1, 0, -1, 0, 0, 0, 0.5, 0, 1, 0, 1, 0}, {}});
        for (const Scene& start : {Scene(), repeated, sceneWith("data.hidden_effect=1")}) {
            Ensemble ensemble = ensembleOf("ensemble.size=4000 sweep.to=5", start);
            ensemble.grow(m_monitor);
            const Decomposition exact = *exactDecomposition(ensemble.sweep(), m_data.back(), m_monitor);
            const Decomposition sampled = ensemble.sampled();
            for (Index step = 0; step <= 5; ++step) {
                VERIFY_NEAR(sampled.variance[step], exact.variance[step], 0.08 * exact.variance[step]);
                // The members' mean is within a few standard errors of its limit.
                VERIFY_NEAR(std::sqrt(sampled.bias2[step]), std::sqrt(exact.bias2[step]),
                            4 * std::sqrt(exact.variance[step] / 4000));
            }
        }
    }

    void partsAddUpToTheMembersError() {
        for (const QString more :
             {"ensemble.inputs=fixed", "ensemble.inputs=redrawn", "model.penalty=l1", "model.loss=absolute"}) {
            const QString settings = "ensemble.size=20 sweep.from=2 sweep.to=4 " + more;
            Ensemble ensemble = ensembleOf(settings);
            ensemble.grow(m_monitor);
            const std::vector<Interval> ranges{{-1, 1}};
            for (Index step = 0; step < 3; ++step) {
                double error = 0;
                for (Index member = 0; member < 20; ++member) {
                    const Sample data = ensemble.dataOf(member);
                    const Fits fit = fitModel(ensemble.sweep().modelAt(step), {data.x, ranges}, data.y, {}, m_monitor);
                    error += residualsOf(fit, {ensemble.grid(), ensemble.truth()}).array().square().mean() / 20;
                }
                VERIFY_NEAR(ensemble.sampled().bias2[step] + ensemble.sampled().variance[step], error, 1e-9);
            }
            const Printout printout = runAnalysis(analysisNamed("bias-variance"), sceneWith(settings))();
            QCOMPARE(printout.fields.contains("exact"), more.endsWith("fixed"));
        }
    }

    void growingInStagesChangesNothing() {
        for (const QString inputs : {"fixed", "redrawn"}) {
            const QString settings = "sweep.to=4 ensemble.inputs=" + inputs + " ensemble.size=";
            Ensemble staged = ensembleOf(settings + "300");
            staged.keepMembers(3);
            staged.grow(m_monitor, 10);
            QVERIFY(staged.size() >= 10 && staged.size() < 300);
            Ensemble prefix = ensembleOf(settings + QString::number(staged.size()));
            prefix.grow(m_monitor);
            QCOMPARE(staged.sampled().variance, prefix.sampled().variance);
            ImpatientMonitor impatient(50);
            QVERIFY_THROWS_EXCEPTION(Cancelled, staged.grow(impatient));
            staged.grow(m_monitor);
            Ensemble whole = ensembleOf(settings + "300");
            whole.grow(m_monitor);
            QCOMPARE(staged.sampled().variance, whole.sampled().variance);
            QCOMPARE(staged.sampled().bias2, whole.sampled().bias2);
            QCOMPARE(std::ssize(staged.keptMembers()), 3);
            QCOMPARE(std::ssize(staged.atLastRow()), 300);
        }
    }

    void aHiddenInputIsNoiseUntilRevealed() {
        const QString settings = "data.function=linear data.noise=0 data.hidden_effect=3 sweep.from=0 sweep.to=1";
        Ensemble hidden = ensembleOf(settings);
        hidden.grow(m_monitor);
        QCOMPARE(hidden.noise(), 3.0);
        QVERIFY(hidden.sampled().variance[1] > 0.1);
        Ensemble revealed = ensembleOf(settings + " data.hidden_revealed=true");
        revealed.grow(m_monitor);
        QCOMPARE(revealed.noise(), 0.0);
        QVERIFY(revealed.sampled().bias2[0] > 3);
        VERIFY_AT_MOST(revealed.sampled().bias2[1] + revealed.sampled().variance[1], 1e-24);
    }

    /// A constant fit is the resample's mean, whose bootstrap variance is the rows' own variance over their number.
    void bootstrapsATable() {
        Scene scene;
        scene.data.table = tableOfSquares(40);
        const Dataset data = makeDataset(scene.data, scene.seed);
        Ensemble ensemble = ensembleOf("ensemble.size=4000 sweep.to=2", scene);
        ensemble.grow(m_monitor);
        QVERIFY(ensemble.isBootstrap() && !exactDecomposition(ensemble.sweep(), m_data.back(), m_monitor));
        const Decomposition sampled = ensemble.sampled();
        const double mean = data.train.y.mean();
        const double variance = (data.train.y.array() - mean).square().mean() / static_cast<double>(data.train.size());
        const double missed = (data.test.y.array() - mean).square().mean();
        VERIFY_NEAR(sampled.variance[0], variance, 0.08 * variance);
        VERIFY_NEAR(sampled.bias2[0], missed, 0.02 * missed);
        VERIFY_AT_MOST(sampled.bias2[2] + sampled.variance[2], 1e-18);
    }

    void bootstrapResamplesOnlyTrainingRows() {
        Scene scene;
        scene.data.table = tableOfSquares(1000);
        const Dataset data = makeDataset(scene.data, scene.seed);
        const Sample resample = ensembleOf("", scene).dataOf(7);
        QCOMPARE(resample.size(), data.train.size());
        const std::set<double> drawn(resample.y.begin(), resample.y.end());
        QVERIFY(std::ranges::includes(std::set<double>(data.train.y.begin(), data.train.y.end()), drawn));
        VERIFY_NEAR(static_cast<double>(drawn.size()) / 700, 1 - std::exp(-1), 0.04);
    }

    void bootstrapWithoutHeldOutRowsKnowsOnlyVariance() {
        Scene scene;
        scene.data.table = tableOfSquares(20);
        Ensemble ensemble = ensembleOf("data.test_fraction=0 sweep.to=1", scene);
        ensemble.grow(m_monitor);
        QVERIFY(std::isnan(ensemble.sampled().bias2[1]));
        QVERIFY(ensemble.sampled().variance[1] > 0);
    }
};

FITLAB_SUITE(EnsembleTest)

} // namespace fitlab::test

#include "ensemble_test.moc"
