#include "core/labs/regularization/weight_path.h"
#include "core/plots/sweep_plot.h"
#include "core/scene/edits.h"
#include "core/scene/rules.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/scenes.h"
#include "tests/core/sweeps.h"
#include "tests/support/suite.h"

namespace fitlab::test {

/// Axes and automatic ranges fit what is in them.
class FramesTest : public QObject {
    Q_OBJECT

    static double heightOn(const Axis& axis, double value) { return axis.positions().shareOf(axis.position(value)); }

    /// Targets in the thousands, on three inputs.
    static Scene onLargeTargets(const QString& settings) {
        RandomStream random(1, Purpose::TrainingNoise);
        auto table =
            std::make_shared<Table>(Table{.name = {}, .inputNames = {"a", "b", "c"}, .cells = {}, .rowIds = {}});
        for (int row = 0; row < 120; ++row) {
            const std::array x{random.uniform(), random.uniform(), random.uniform()};
            table->cells.insert(table->cells.end(),
                                {x[0], x[1], x[2], 3000 * x[0] - 900 * x[1] + 200 * random.normal()});
        }
        Scene scene = sceneWith("model.degree=1 " + settings);
        scene.data.table = table;
        return scene;
    }

private slots:
    void closeErrorsFillALinearAxis() {
        const Axis axis = squaredErrorAxis({1850, 1600, 1580}, 1850, 0, {1700, 1500, 1450});
        QCOMPARE(axis.scale, Scale::Linear);
        VERIFY_AT_MOST(0.8, heightOn(axis, 1850) - heightOn(axis, 1450));
        QVERIFY(axis.range.contains(1450) && axis.range.contains(1850));
    }

    void aTrainingErrorOfZeroIsInView() {
        const Axis axis = squaredErrorAxis({0.5, 0.07, 0.2, 4e6}, 0.5, 0.06, {0.4, 0.05, 1e-31, 0});
        for (const double error : {0.0, 1e-31, 0.07, 4e6})
            QVERIFY(heightOn(axis, error) > 0 && heightOn(axis, error) <= 1);
        VERIFY_AT_MOST(0.2, heightOn(axis, 0.5) - heightOn(axis, 0.07));
        for (const Tick& tick : ticksOf(axis, 6))
            QVERIFY(tick.value == 0 || tick.value >= 1e-3);
    }

    void aPerfectFitShowsNoRounding() {
        const Report report = evaluateFully(sceneWith("data.noise=0 model.degree=2"));
        QCOMPARE(layerIn<Line>(figureIn(report, "errors"), "test").y[2], 0);
        const Report surface = evaluateFully(sceneWith("lab=surfaces data.noise=0 model.degree=4"));
        for (const Equation::Term& term : surface.equation.terms)
            QVERIFY2(!term.text.contains("×10"), qPrintable(term.text));
    }

    void aPathOnATableRunsFromMovingToGone() {
        for (const char* penalty : {"model.penalty=l1", "model.penalty=l2"}) {
            const Scene scene = onLargeTargets(penalty);
            const Dataset data = datasetFor(scene);
            Monitor monitor;
            const Matrix weights = analysePath(sweepOf(scene, data), data, monitor).weights;
            const Vector sizes = weights.bottomRows(3).cwiseAbs().colwise().sum();
            VERIFY_AT_MOST(0.97 * fitIn(onLargeTargets({})).weights.tail(3).cwiseAbs().sum(), sizes(0));
            VERIFY_AT_MOST(sizes(sizes.size() - 1), 0.05 * sizes(0));
            VERIFY_AT_MOST(0.6,
                           (sizes.array() < 0.99 * sizes(0) && sizes.array() > 0.01 * sizes(0)).cast<double>().mean());
        }
    }

    void aTypedRangeStaysWithWhatWasSwept() {
        const Scene scene = onLargeTargets("model.penalty=l1");
        QCOMPARE(sweptIn(edited(scene, [](Scene& changed) { changed.sweep.range.from = 20; })).id, "lambda");
        QCOMPARE(sweptIn(sceneWith("sweep.to=3", scene)).id, "degree");
    }
};

FITLAB_SUITE(FramesTest)

} // namespace fitlab::test

#include "frames_test.moc"
