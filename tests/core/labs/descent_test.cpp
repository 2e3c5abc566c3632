#include "core/data/dataset.h"
#include "core/labs/descent/descent.h"
#include "core/labs/lab.h"
#include "core/numerics/stats/random_stream.h"
#include "tests/core/checks.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class DescentTest : public QObject {
    Q_OBJECT

    struct Setting {
        explicit Setting(const QString& settings)
            : scene(sceneWith("lab=descent model.degree=2 " + settings)), data(datasetFor(scene)),
              objective(scene.model, data) {}

        DescentRun run() const {
            Monitor monitor;
            return descend(objective, scene.own<DescentPlan>(), scene.seed, monitor);
        }

        Scene scene;
        Dataset data;
        DescentObjective objective;
    };

private slots:
    void gradientsMatchFiniteDifferences() {
        RandomStream random(1, Purpose::TieBreaking);
        for (const char* task : {"regression", "classification"}) {
            for (const char* basis : {"polynomial", "legendre", "rbf model.centres=grid model.centre_count=3"}) {
                for (const char* penalty : {"none", "l2", "l1"}) {
                    const Setting setting(
                        QString("task=%1 model.basis=%2 model.penalty=%3 model.lambda=2").arg(task, basis, penalty));
                    const DescentObjective& objective = setting.objective;
                    const Index rows = objective.design().rows();
                    const Vector weights =
                        Vector::NullaryExpr(objective.design().cols(), [&random] { return random.normal(); });
                    const Vector gradient = objective.gradientAt(weights, {0, rows});
                    for (Index j = 0; j < weights.size(); ++j) {
                        const Vector nudge = 1e-6 * Vector::Unit(weights.size(), j);
                        VERIFY_NEAR(gradient(j),
                                    (objective.valueAt(weights + nudge) - objective.valueAt(weights - nudge)) / 2e-6,
                                    1e-7);
                    }
                    const Vector halves = objective.gradientAt(weights, {0, rows / 2}) +
                                          objective.gradientAt(weights, {rows / 2, rows / 2});
                    VERIFY_AT_MOST((halves / 2 - gradient).norm(), 1e-12);
                }
            }
        }
    }

    void batchesGoInOrderAndWrapAround() {
        const DescentRun run = Setting("data.n=10 descent.method=batched descent.batch=4 descent.steps=4").run();
        QCOMPARE(run.examples, std::vector<double>({0, 4, 8, 10, 14}));
        QCOMPARE(run.batches[3].first, 0);
        const DescentRun drawn = Setting("data.n=10 descent.method=stochastic descent.steps=2000").run();
        for (Index row = 0; row < 10; ++row)
            VERIFY_NEAR(static_cast<double>(std::ranges::count(drawn.batches, row, &Batch::first)), 200, 55);
    }

    void fullDescentArrivesAtTheOptimum() {
        for (const char* task : {"regression", "classification"}) {
            Monitor monitor;
            const Setting setting(QString("model.penalty=l2 model.lambda=1 descent.rate=0.5 descent.steps=4000 task=") +
                                  task);
            const DescentOptimum optimum = optimumOf(setting.scene.model, setting.data, setting.objective, monitor);
            VERIFY_AT_MOST((setting.run().weights.rightCols(1) - optimum.weights).norm(), 1e-9);
        }
    }

    void divergenceBeginsAtTheStableRate() {
        for (const char* model :
             {"model.degree=1", "model.degree=5 model.penalty=l2 model.lambda=9", "data.x_max=9 model.scaling=none",
              "data.n=4 model.degree=20 model.penalty=l2 model.lambda=9"}) {
            Setting setting(QString("descent.steps=3000 ") + model);
            const double limit = setting.run().stableRate;
            for (const double share : {0.99, 1.01, 50.0}) {
                setting.scene.own<DescentPlan>().rate = share * limit;
                QCOMPARE(setting.run().diverged, share > 1);
                QVERIFY(setting.run().weights.allFinite());
            }
        }
    }

    void logisticLossSurvivesScoresOfAThousand() {
        const Setting setting("task=classification model.degree=0 classes.label_noise=0");
        for (const double score : {-1000, 1000}) {
            VERIFY_NEAR(setting.objective.valueAt(Vector::Constant(1, score)), 500, 1e-10);
            QCOMPARE(setting.objective.gradientAt(Vector::Constant(1, score), {0, 120})(0), score / 2000);
        }
    }

    // The best line leaves 1.5·(u² − ⅓) of the quadratic, whose mean square on [−1, 1] is ⅕.
    void representationBiasIsTheDistanceToTheTruth() {
        for (const auto& [degree, bias] : {std::pair{1, 0.2}, {2, 0.0}}) {
            Monitor monitor;
            const Setting setting(QString("model.degree=%1").arg(degree));
            VERIFY_NEAR(optimumOf(setting.scene.model, setting.data, setting.objective, monitor).representationBias,
                        bias, 1e-4);
        }
    }

    void whatHasNoGradientIsRefused() {
        VERIFY_REFUSED(Setting("model.penalty=l0"), "model.penalty");
        VERIFY_REFUSED(Setting("model.loss=absolute"), "model.loss");
        VERIFY_REFUSED(Setting("data.n=100000 descent.steps=100000").run(), "descent.steps");
    }
};

FITLAB_SUITE(DescentTest)

} // namespace fitlab::test

#include "descent_test.moc"
