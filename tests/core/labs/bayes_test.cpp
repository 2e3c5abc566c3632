#include "core/labs/bayes/bayes_lab.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <numbers>

namespace fitlab::test {

class BayesTest : public QObject {
    Q_OBJECT

    Monitor m_monitor;

    Posterior posteriorOf(const Scene& scene) {
        return {scene.model, datasetFor(scene), scene.own<BayesPlan>(), m_monitor};
    }

private slots:
    /// Kalman's update, one point at a time in 960 bits. The evidence is the product of each point's predicted density.
    void matchesUpdatingPointByPoint() {
        prepareBigFloat();
        for (const char* settings : {"model.degree=3", "model.degree=9 bayes.seen=4", "model.basis=rbf bayes.seen=0",
                                     "model.degree=7 model.scaling=none data.x_min=0 data.x_max=300"}) {
            const Scene scene = sceneWith(QString("bayes.alpha=2 bayes.beta=11 data.spacing=random ") + settings);
            const Posterior posterior = posteriorOf(scene);
            const Index size = posterior.mean.size();
            const MatrixOf<BigFloat> design = posterior.features().design<BigFloat>(datasetFor(scene).train.x);
            MatrixOf<BigFloat> covariance = widened<BigFloat>(Matrix::Identity(size, size) / 2);
            VectorOf<BigFloat> mean = VectorOf<BigFloat>::Constant(size, BigFloat(0));
            double logEvidence = 0;
            const auto varianceAt = [&](Index row) {
                return BigFloat(1) / 11 + design.row(row).dot(covariance.lazyProduct(design.row(row).transpose()));
            };
            for (Index row = 0; row < posterior.seen.rows.size(); ++row) {
                const VectorOf<BigFloat> gain = covariance.lazyProduct(design.row(row).transpose());
                const BigFloat variance = varianceAt(row);
                const BigFloat innovation = posterior.seen.rows.y(row) - design.row(row).dot(mean);
                logEvidence -= (std::log(2 * std::numbers::pi * toDouble(variance)) +
                                toDouble(innovation * innovation / variance)) /
                               2;
                mean += gain * BigFloat(innovation / variance);
                covariance -= gain.lazyProduct(gain.transpose()) / variance;
            }
            VERIFY_AT_MOST((posterior.mean - rounded<BigFloat>(mean)).norm(), 1e-13);
            VERIFY_AT_MOST(relativeGap(posterior.covariance(), rounded(covariance)), 1e-13);
            VERIFY_NEAR(posterior.precisions.logEvidence, logEvidence, 1e-9);
            const Posterior::Curve curve = posterior.at(datasetFor(scene).train.x, m_monitor);
            VERIFY_NEAR(curve.sd(17) / std::sqrt(toDouble(varianceAt(17))), 1, 1e-12);
            VERIFY_NEAR(curve.mean(17), toDouble(design.row(17).dot(mean)),
                        1e-11 * std::max(1.0, std::abs(curve.mean(17))));
        }
    }

    /// At the top, α = γ/‖m‖² and 1/β = ‖y − Φm‖²/(N − γ), where γ = M − α·trace S.
    void automaticPrecisionsMeetTheConditionsForATop() {
        for (int seed = 0; seed < 12; ++seed) {
            const QString given = std::array{"", "bayes.alpha=3", "bayes.beta=9"}.at(seed % 3);
            const Posterior posterior = posteriorOf(sceneWith(
                QString("data.function=sine data.n=30 model.basis=legendre model.degree=6 seed=%1 ").arg(seed) +
                given));
            const double alpha = posterior.precisions.alpha;
            const double used = 7 - alpha * posterior.covariance().trace();
            const double squares =
                (posterior.seen.rows.y - posterior.at(posterior.seen.rows.x, m_monitor).mean).squaredNorm();
            VERIFY_NEAR(seed % 3 == 1 ? alpha / 3 : alpha * posterior.mean.squaredNorm() / used, 1, 1e-5);
            VERIFY_NEAR(seed % 3 == 2 ? posterior.precisions.beta / 9
                                      : posterior.precisions.beta * squares / (30 - used),
                        1, 1e-5);
        }
    }

    /// With few points, 1/α = (‖m‖² + k·a)/(γ + k) and 1/β = (RSS + k·b)/(n − γ + k).
    void fewPointsGiveTheModeUnderTheHyperprior() {
        for (const int seen : {1, 2, 3, 6}) {
            const Scene scene = sceneWith(QString("model.degree=3 bayes.order=random bayes.seen=%1").arg(seen));
            const Posterior posterior = posteriorOf(scene);
            const Sample all = datasetFor(scene).train;
            const Precisions& found = posterior.precisions;
            const double k = found.priorCount;
            const double a = all.y.squaredNorm() / posterior.features().design(all.x).squaredNorm();
            const double b = (all.y.array() - all.y.mean()).square().sum() / static_cast<double>(all.size() - 1) / 4;
            const double gamma = 4 - found.alpha * posterior.covariance().trace();
            const double rss =
                (posterior.seen.rows.y - posterior.at(posterior.seen.rows.x, m_monitor).mean).squaredNorm();
            QVERIFY(k > 1 && k <= 3);
            VERIFY_NEAR(found.alpha * (posterior.mean.squaredNorm() + k * a) / (gamma + k), 1, 1e-5);
            VERIFY_NEAR(found.beta * (rss + k * b) / (seen - gamma + k), 1, 1e-5);
            VERIFY_NEAR(found.degreesOfFreedom, seen - gamma + k, 1e-9);
        }
        // From tables of Student's t with 3 degrees of freedom, and of the normal distribution.
        VERIFY_NEAR(posteriorOf(sceneWith("bayes.seen=0")).criticalValue(), 3.182446, 1e-6);
        VERIFY_NEAR(posteriorOf(sceneWith("bayes.seen=1 bayes.beta=16")).criticalValue(), 1.959964, 1e-6);
    }

    void theBandCoversAboutWhatItClaims() {
        for (const char* settings : {"model.degree=2", "model.degree=5 data.noise=1", "model.degree=2 bayes.alpha=1",
                                     "data.function=custom data.formula=5000+900*x data.noise=400 model.degree=1"}) {
            for (const int seen : {0, 1, 2, 4, 8, 18}) {
                double share = 0;
                constexpr int seeds = 25;
                for (int seed = 0; seed < seeds; ++seed) {
                    const Scene scene =
                        sceneWith(QString("bayes.order=random seed=%1 bayes.seen=%2 ").arg(seed).arg(seen) + settings);
                    const Posterior posterior = posteriorOf(scene);
                    const Sample test = datasetFor(scene).test.head(100);
                    const Posterior::Curve band = posterior.at(test.x, m_monitor);
                    share += ((test.y - band.mean).array().abs() <= posterior.criticalValue() * band.sd.array())
                                 .cast<double>()
                                 .mean() /
                             seeds;
                }
                QVERIFY2(share > 0.89 && (seen < 18 || share < 0.985),
                         qPrintable(QString("%1, %2 seen: %3").arg(settings).arg(seen).arg(share)));
            }
        }
    }

    void thePlotsShuffleSortedPoints() {
        const auto seenIn = [](const QString& settings) {
            return layerIn<Points>(figureIn(evaluateFully(sceneWith("lab=bayes " + settings)), "bayes-band"), "seen").x;
        };
        const Values five = seenIn("bayes.seen=5");
        QCOMPARE_GT(Interval::around(five).width(), 1);
        QVERIFY(std::ranges::equal(seenIn("bayes.seen=4"), std::span(five).first(4)));
        QVERIFY(five == toList(posteriorOf(sceneWith("bayes.seen=5 bayes.order=random")).seen.rows.x.col(0)));
        const Values listed = toList(datasetFor({}).train.head(5).x.col(0));
        QVERIFY(seenIn("bayes.seen=5 bayes.order=rows") == listed);
        QVERIFY(toList(posteriorOf(sceneWith("bayes.seen=5")).seen.rows.x.col(0)) == listed);
    }

    void anEvidenceWithoutATopIsSaidToHaveNone() {
        QVERIFY(posteriorOf(sceneWith("data.noise=0 model.degree=2")).precisions.noiseVanishes);
        const Precisions usual = posteriorOf(sceneWith("model.degree=2")).precisions;
        QVERIFY(!usual.noiseVanishes && !usual.weightsVanish);
        QVERIFY(posteriorOf(sceneWith("data.function=custom data.formula=x data.noise=0 model.degree=0"))
                    .precisions.weightsVanish);
    }

    void drawsHaveThePosteriorsSpread() {
        const Posterior posterior = posteriorOf(demoNamed("posterior-updates"));
        const Matrix offsets = posterior.drawnWeights(4000, 1).colwise() - posterior.mean;
        VERIFY_AT_MOST(relativeGap(offsets * offsets.transpose() / 4000, posterior.covariance()), 0.08);
        const Matrix x = Matrix::Constant(1, 1, 0.4);
        VERIFY_AT_MOST(relativeGap(posterior.drawnCurves(x, 5, 1, m_monitor),
                                   posterior.features().design(x) * posterior.drawnWeights(5, 1)),
                       1e-13);
    }

    void theDemonstrationsMakeTheirPoints() {
        const auto picksAMiddleDegree = [](const Scene& scene) {
            const std::vector<Reading> readings = evaluateFully(scene).readings;
            const double best = std::ranges::find(readings, measures::best, &Reading::measure)->value;
            return best >= 3 && best <= 6;
        };
        QCOMPARE_GE(shareOfSeeds("evidence", 20, picksAMiddleDegree), 0.85);
        const Scene scene = demoNamed("ridge-is-a-prior");
        const Report report = evaluateFully(scene);
        const Vector ridge = fitIn(sceneWith("model.penalty=l2 model.lambda=1", scene)).weights;
        VERIFY_AT_MOST(relativeGap(toVector(layerIn<Points>(figureIn(report, "bayes-weights"), "ridge").y), ridge),
                       1e-14);
        QCOMPARE_LT(posteriorOf(scene).mean(0), ridge(0) - 0.05);
    }
};

FITLAB_SUITE(BayesTest)

} // namespace fitlab::test

#include "bayes_test.moc"
