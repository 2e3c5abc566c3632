#include "tests/core/checks.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class LassoTest : public QObject {
    Q_OBJECT

    /// How far a fit is from the optimality conditions, as a share of λ: the pull 2φᵀr of a feature is λ·sign(w) where
    /// w ≠ 0, at most λ where w = 0, and 0 for the intercept. What rounding the weights to doubles can cause is
    /// forgiven.
    static double violation(const Fits& fits, const Sample& sample, double lambda, Index fit = 0) {
        const Matrix design = fits.features().design(sample.x);
        const Vector weights = fits.weights().col(fit);
        if (!fits.summary(fit).converged || !weights.allFinite())
            return infinity;
        const Vector residuals = residualsOf(fits, sample, fit);
        const double blur = 1e-14 * (design.norm() * weights.norm() + sample.y.norm());
        double worst = 0;
        for (Index k = 0; k < weights.size(); ++k) {
            const double pull = 2 * design.col(k).dot(residuals);
            const double miss =
                weights(k) == 0 ? std::abs(pull) - lambda : std::abs(pull - std::copysign(lambda, weights(k)));
            worst = std::max(worst, (k == 0 ? std::abs(pull) : miss) - blur * design.col(k).norm());
        }
        return worst / lambda;
    }

private slots:
    void isOptimalAlongWholePaths_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("inputs");
        QTest::newRow("powers") << "degree=12" << 30 << 1;
        QTest::newRow("more powers than points") << "degree=30" << 8 << 1;
        QTest::newRow("Legendre") << "basis=legendre degree=40" << 15 << 1;
        QTest::newRow("bumps") << "basis=rbf gamma=8" << 20 << 1;
        QTest::newRow("several inputs") << "degree=2 scaling=standard" << 25 << 4;
        QTest::newRow("more inputs than points") << "degree=1 scaling=none" << 6 << 25;
        QTest::newRow("two points") << "degree=5" << 2 << 1;
        QTest::newRow("one point") << "degree=5" << 1 << 1;
    }

    void isOptimalAlongWholePaths() {
        QFETCH(QString, settings);
        QFETCH(int, rows);
        QFETCH(int, inputs);
        const std::vector<double> lambdas{1e-9, 1e-7, 1e-5, 1e-3, 0.03, 1e6, 8, 4, 2, 1, 0.5};
        Model model = modelWith(settings + " penalty=l1");
        for (int seed = 0; seed < 24; ++seed) {
            Sample sample = seed % 2 == 0 ? randomSample(seed, rows, inputs) : tiedSample(seed, rows, inputs);
            if (seed % 3 == 0)
                sample.x.col(inputs - 1) = sample.x.col(0);
            const Fits path = fitTo(model, sample, {.lambdas = lambdas});
            for (Index step = 0; step < path.count(); ++step)
                VERIFY_AT_MOST(violation(path, sample, lambdas[step], step), 1e-6);
            model.lambda = lambdas[seed % lambdas.size()];
            VERIFY_AT_MOST(violation(fitTo(model, sample), sample, model.lambda), 1e-6);
        }
    }

    void shrinksOneSlopeBySoftThresholding() {
        // Σxy = 6 and Σx² = 2, so the slope is max(0, 6 − λ/2) / 2.
        const Sample sample{toVector({-1, 0, 1}), toVector({-2, 1, 4})};
        const std::vector<double> lambdas{4, 11, 12, 13};
        const Matrix weights = fitTo(modelWith("degree=1 penalty=l1"), sample, {.lambdas = lambdas}).weights();
        VERIFY_AT_MOST(relativeGap(weights.row(1).transpose(), toVector({2, 0.25, 0, 0})), 1e-14);
        VERIFY_AT_MOST(relativeGap(weights.row(0), Matrix::Ones(1, 4)), 1e-14);
        QVERIFY(weights(1, 2) == 0 && weights(1, 3) == 0);
    }

    void isLeastSquaresWithoutStrength() {
        const Sample sample = randomSample(1, 6);
        QCOMPARE(relativeGap(fitTo(modelWith("penalty=l1 lambda=0"), sample).weights(), fitTo({}, sample).weights()),
                 0.0);
    }
};

FITLAB_SUITE(LassoTest)

} // namespace fitlab::test

#include "lasso_test.moc"
