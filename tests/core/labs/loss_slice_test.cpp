#include "core/labs/regularization/loss_slice.h"
#include "tests/core/checks.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class LossSliceTest : public QObject {
    Q_OBJECT

    /// The summed squared error with weights 1 and 3 replaced, and the best intercept for them.
    static double errorWith(const FitResult& fit, const Sample& train, const Eigen::Vector2d& pair) {
        Vector weights = fit.weights;
        weights(1) = pair.x();
        weights(3) = pair.y();
        const Eigen::ArrayXd residuals = train.y - fit.fits.features().design(train.x) * weights;
        return (residuals - residuals.mean()).square().sum();
    }

    Monitor m_monitor;

private slots:
    void theContourThroughTheFitTouchesThePenalty() {
        const Dataset data = makeDataset(sceneWith("data.function=sine data.spacing=random").data, 1);
        for (const QString penalty : {"l2 lambda=0.5", "l1 lambda=0.1", "l1 lambda=3"}) {
            const FitResult fit = analyseFit(modelWith("degree=5 penalty=" + penalty), data, m_monitor);
            const LossSlice slice(fit, data.train, 1, 3, m_monitor);
            const auto size = [&](const Eigen::Vector2d& w) {
                return penalty.startsWith("l2") ? w.norm() : w.lpNorm<1>();
            };
            const double error = errorWith(fit, data.train, slice.fitted());
            VERIFY_NEAR(slice.excessAt(slice.fitted()), error - errorWith(fit, data.train, slice.centre()), 1e-10);
            const Matrix contour = slice.contour(slice.excessAt(slice.fitted()));
            VERIFY_AT_MOST(relativeGap(contour.row(0).transpose(), slice.fitted()), 1e-10);
            VERIFY_AT_MOST(relativeGap(contour.bottomRows(1), contour.topRows(1)), 1e-10);
            for (Index point = 0; point < contour.rows(); ++point) {
                VERIFY_NEAR(errorWith(fit, data.train, contour.row(point)), error, 1e-9);
                VERIFY_AT_MOST(size(slice.fitted()), size(contour.row(point)) + 1e-10);
            }
        }
    }

    void staysFiniteInAFlatValley() {
        for (const QString rows : {"1", "2"}) {
            const Dataset data = makeDataset(sceneWith("data.n=" + rows).data, 1);
            const FitResult fit = analyseFit(modelWith("degree=3 penalty=l2"), data, m_monitor);
            const LossSlice slice(fit, data.train, 1, 3, m_monitor);
            QVERIFY(slice.contour(1).allFinite());
            VERIFY_AT_MOST(errorWith(fit, data.train, slice.centre()), 1e-20);
        }
    }
};

FITLAB_SUITE(LossSliceTest)

} // namespace fitlab::test

#include "loss_slice_test.moc"
