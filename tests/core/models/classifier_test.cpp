#include "core/data/dataset.h"
#include "core/formats/scene_file.h"
#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/models/classifier.h"
#include "core/models/penalty.h"
#include "core/numerics/stats/random_stream.h"
#include "core/numerics/stats/softmax.h"
#include "core/resampling/cross_validation.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/scenes.h"
#include "tests/core/sweeps.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class ClassifierTest : public QObject {
    Q_OBJECT

    static Scene classScene(const QString& settings) {
        return sceneWith("lab=classification model.degree=1 " + settings);
    }

    /// One input, and every row trains.
    static Scene rowsScene(const std::vector<double>& cells, const QString& settings = {}) {
        Scene scene = classScene("data.test_fraction=0 model.scaling=none " + settings);
        scene.data.table = std::make_shared<Table>(Table{"t", {"x"}, "y", cells, {}});
        return scene;
    }

    Classifier trainedOn(const Scene& scene, const Dataset& data) {
        return {scene.model, *data.classes, data.inputsOf(data.train), data.train.y, m_monitor};
    }

    /// The gradient of the summed log loss by central differences, from the definition of the softmax.
    static Matrix lossGradient(const Matrix& design, const Vector& labels, Matrix weights) {
        const auto loss = [&] {
            const Matrix scores = design * weights;
            long double sum = 0;
            for (Index row = 0; row < scores.rows(); ++row) {
                const auto own = scores(row, static_cast<Index>(labels(row)));
                sum += std::log((scores.row(row).array() - own).cast<long double>().exp().sum());
            }
            return sum;
        };
        Matrix gradient = weights;
        for (Index i = 0; i < weights.size(); ++i) {
            const double kept = std::exchange(weights(i), weights(i) + 1e-5);
            const long double above = loss();
            weights(i) = kept - 1e-5;
            gradient(i) = static_cast<double>(above - loss()) / 2e-5;
            weights(i) = kept;
        }
        return gradient;
    }

    Monitor m_monitor;

private slots:
    void scoresInThePlaneAreTheDesignTimesTheWeights() {
        RandomStream random(1, Purpose{14});
        const auto draw = [&random] { return random.normal(); };
        const Matrix x = Matrix::NullaryExpr(20, 2, draw);
        for (const char* settings :
             {"degree=0", "degree=5", "degree=7 basis=legendre", "basis=rbf centres=grid centre_count=5"}) {
            const auto features = featuresOf(modelWith(settings), {x, {}});
            Matrix weights = Matrix::NullaryExpr(features->size(), 3, draw);
            const Matrix sums = features->slopePart(x, weights);
            weights.row(0).setZero();
            VERIFY_AT_MOST((sums - features->design(x) * weights).norm(), 1e-12);
        }
    }

    void optimalityHoldsByFiniteDifferences() {
        for (const char* kind :
             {"classifier.kind=logistic", "classifier.kind=softmax", "classifier.kind=softmax classes.count=4"}) {
            for (const char* basis : {"model.degree=3", "model.basis=legendre model.degree=2",
                                      "model.basis=rbf model.centres=grid model.centre_count=3 model.gamma=2"}) {
                for (const char* penalty :
                     {"none", "l2 model.lambda=0.03", "l1 model.lambda=0.3", "l1 model.lambda=0.001"}) {
                    const Scene scene = classScene(
                        QString("classes.label_noise=0.25 %1 %2 model.penalty=%3").arg(kind, basis, penalty));
                    const Dataset data = datasetFor(scene);
                    const Classifier fit = trainedOn(scene, data);
                    QVERIFY2(fit.summary().converged && fit.hasFiniteOptimum(),
                             qPrintable(QString(kind) + basis + penalty));
                    const Matrix gradient =
                        lossGradient(fit.features().design(data.train.x), data.train.y, fit.weights());
                    for (Index k = fit.isBinary() ? 1 : 0; k < gradient.cols(); ++k) {
                        for (Index j = 0; j < gradient.rows(); ++j) {
                            const double weight = fit.weights()(j, k);
                            const double lambda = j == 0 ? 0 : scene.model.strength();
                            if (scene.model.penalty != lassoPenalty())
                                VERIFY_NEAR(gradient(j, k), -2 * lambda * weight, 1e-6);
                            else if (weight != 0)
                                VERIFY_NEAR(gradient(j, k), -std::copysign(lambda, weight), 1e-6);
                            else
                                VERIFY_AT_MOST(std::abs(gradient(j, k)), lambda + 1e-6);
                        }
                    }
                }
            }
        }
    }

    void aWarmStartReachesTheSameOptimum() {
        for (const char* kind : {"logistic", "softmax classes.count=4", "separate classes.count=3"}) {
            for (const char* swept : {"model.penalty=l2 sweep.to=5", "model.penalty=l1 sweep.to=3",
                                      "model.degree=3 model.penalty=l1 sweep.over=lambda sweep.from=1e-3 sweep.count=5",
                                      "model.basis=rbf model.penalty=l2 sweep.count=5"}) {
                const Scene scene = classScene(
                    QString("classes.n=40 classifier.measure=log-loss classifier.kind=%1 %2").arg(kind, swept));
                const Dataset data = datasetFor(scene);
                const Sweep sweep = sweepOf(scene, data);
                QVERIFY(data.learner->hasWarmStart(sweep.model));
                const Matrix warm = data.learn(sweep, data.train, m_monitor)->losses(data.train, m_monitor);
                for (Index step = 0; step < sweep.size(); ++step) {
                    const Matrix cold =
                        data.learn({sweep.modelAt(step)}, data.train, m_monitor)->losses(data.train, m_monitor);
                    VERIFY_AT_MOST((warm.col(step) - cold).cwiseAbs().maxCoeff(), 1e-8);
                }
            }
        }
    }

    void theLassoGivesOneOfTwoSoftmaxClassesTheWeight() {
        const Scene scene = classScene("classifier.kind=softmax model.degree=4 model.penalty=l1");
        const Matrix slopes = trainedOn(scene, datasetFor(scene)).weights().bottomRows(14);
        QVERIFY(slopes.rowwise().minCoeff().isZero(0) && slopes.maxCoeff() > 0);
    }

    void twoInputValuesGiveTheirLogOdds() {
        const Scene scene = rowsScene({0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 1, 1});
        const Vector weights = trainedOn(scene, datasetFor(scene)).binaryWeights();
        VERIFY_NEAR(weights(0), std::log(1.0 / 3), 1e-12);
        VERIFY_NEAR(weights(1), std::log(6.0), 1e-12);
    }

    void separateIsOneLogisticModelForEachClass() {
        const Scene scene = classScene("classes.count=3 classifier.kind=separate model.penalty=l2");
        const Dataset data = datasetFor(scene);
        const Classifier fit = trainedOn(scene, data);
        for (Index k = 0; k < 3; ++k) {
            Matrix binary = Matrix::Zero(3, 2);
            binary.col(1) = fit.weights().col(k);
            const Matrix gradient =
                lossGradient(fit.features().design(data.train.x),
                             (data.train.y.array() == static_cast<double>(k)).cast<double>(), binary);
            VERIFY_NEAR(gradient(0, 1), 0, 1e-6);
            VERIFY_NEAR(gradient(2, 1), -2 * scene.model.lambda * binary(2, 1), 1e-6);
        }
    }

    void signIsLeastSquaresOnPlusAndMinusOne() {
        const Scene scene = rowsScene({0, 5, 1, 5, 2, 7, 5, 7}, "classifier.kind=sign");
        const Vector weights = trainedOn(scene, datasetFor(scene)).binaryWeights();
        VERIFY_NEAR(weights(1), 6.0 / 14, 1e-15);
        VERIFY_NEAR(weights(0), -12.0 / 14, 1e-15);
    }

    void separationHasNoFiniteOptimumUntilThereIsAPenalty() {
        const std::vector<double> apart{-2, 0, -1, 0, 1, 1, 2, 1};
        const std::vector<double> touching{-2, 0, 0, 0, 0, 1, 2, 1};
        for (const auto& cells : {apart, touching}) {
            const Scene scene = rowsScene(cells);
            const Dataset data = datasetFor(scene);
            QVERIFY(!trainedOn(scene, data).hasFiniteOptimum() && trainedOn(scene, data).weights().allFinite());
            QCOMPARE(isSeparable(scene.model, *data.classes, data.inputsOf(data.train), data.train, m_monitor),
                     cells == apart);
            VERIFY_MENTIONS(evaluateFully(scene).figures.front().notes->join(' '), "no finite optimum");
            const Classifier tamed = trainedOn(rowsScene(cells, "model.penalty=l2 model.lambda=1e-12"), data);
            QVERIFY(tamed.hasFiniteOptimum() && tamed.summary().converged);
        }
    }

    /// Plain Newton steps need 190 factorizations here. The optimum is from a separate solver in NumPy.
    void nearlySeparableClassesReachTheirOptimum() {
        const Scene scene = classScene("classifier.kind=softmax classes.count=6 classes.n=1000 model.degree=9");
        const Dataset data = datasetFor(scene);
        const Classifier fit = trainedOn(scene, data);
        QVERIFY(fit.summary().converged && fit.hasFiniteOptimum());
        VERIFY_NEAR(fit.assess(data.train, m_monitor).logLikelihood, -301.607, 1e-3);
    }

    void hugeScoresKeepTheirDigits() {
        const Matrix logs = logProbabilities((Matrix(3, 2) << 1000, -1000, 0, 40, -infinity, 3).finished());
        QCOMPARE(logs(0, 0), 0);
        QCOMPARE(logs(0, 1), -2000);
        VERIFY_NEAR(logs(1, 1) / std::exp(-40), -1, 1e-15);
        QVERIFY(logs(2, 0) == -infinity && logs(2, 1) == 0);
    }

    void oneClassIsAlwaysPredicted() {
        for (const char* kind : {"sign", "logistic", "softmax", "separate"}) {
            const Scene scene = rowsScene({1, 4, 2, 4, 3, 4}, QString("classifier.kind=") + kind);
            const Dataset data = datasetFor(scene);
            QCOMPARE(trainedOn(scene, data).assess(data.train, m_monitor).mistakes, 0);
            QCOMPARE(headlineOf(scene), "One class only");
        }
    }

    void aClassWithOneRowIsMissingFromOneFold() {
        Scene scene = rowsScene({1, 0, 2, 1, 3, 0, 4, 1, 5, 0, 6, 1, 3.5, 2},
                                "task=classification lab=cross-validation cv.folds=3 sweep.to=1 model.penalty=l2");
        QVERIFY(headlineOf(scene).startsWith("Validation picks"));
        scene.classifier.measure = ClassMeasure::LogLoss;
        QCOMPARE(headlineOf(scene), "Infinite log loss");
    }

    void tooManyValuesAreNotClasses() {
        Scene scene = classScene({});
        scene.data.table = tableOfSquares(30);
        VERIFY_REFUSED(datasetFor(scene), "too many to be classes");
        VERIFY_REFUSED(evaluateFully(classScene("model.penalty=l0")), "model.penalty");
    }

    void foldsAreStratifiedAndMatchRefitting() {
        const Scene scene =
            classScene("classes.count=3 classes.n=50 classes.label_noise=0.2 model.penalty=l2 sweep.to=2");
        const Dataset data = datasetFor(scene);
        const Folds folds = Folds::of(scene.own<ValidationOptions>().plan, data);
        double mistakes = 0;
        for (int fold = 0; fold < folds.count; ++fold) {
            const Sample held = data.train.subset(folds.validating(fold));
            for (const double k : {0, 1, 2})
                VERIFY_NEAR(static_cast<double>((held.y.array() == k).count()),
                            static_cast<double>((data.train.y.array() == k).count()) / 5, 0.99);
            Dataset rest = data;
            rest.train = data.train.subset(folds.training(fold));
            mistakes += trainedOn(scene, rest).losses(held, m_monitor).sum();
        }
        VERIFY_NEAR(crossValidate(sweepOf(scene, data), data, folds, m_monitor).error[1], mistakes / 50, 1e-15);
    }

    void raisingNAddsPointsAndPaintedOnesAreSaved() {
        for (const char* shape : {"blobs", "moons", "rings", "xor", "far-cluster", "tanks"}) {
            const Dataset few = datasetFor(classScene(QString("classes.n=9 classes.shape=") + shape));
            const Dataset many = datasetFor(classScene(QString("classes.n=40 classes.shape=") + shape));
            QVERIFY(many.train.head(9).x == few.train.x && many.train.head(9).y == few.train.y);
        }
        Scene scene = classScene({});
        scene.classes.points = std::make_shared<Table>(Table{{}, {"x₁", "x₂"}, "y", {0.5, -0.25, 1, 0, 0, 0}, {}});
        QVERIFY(*sceneFromJson(sceneToJson(scene), "s").classes.points == *scene.classes.points);
    }
};

FITLAB_SUITE(ClassifierTest)

} // namespace fitlab::test

#include "classifier_test.moc"
