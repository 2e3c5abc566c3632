#include "core/models/basis.h"
#include "core/models/regression_learner.h"
#include "core/numerics/linalg/interpolated_design.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/reference_fit.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

namespace fitlab::test {

/// The quick ways must give what the plain ones do.
class ShortcutsTest : public QObject {
    Q_OBJECT

    static Dataset dataWith(const QString& settings) {
        return makeDataset(sceneWith("data.function=sine data.spacing=random " + settings).data, 5);
    }

private slots:
    void interpolatedBumpsAreTheBumps() {
        for (const char* range : {"data.x_min=-1 data.x_max=1", "data.x_min=1e9 data.x_max=1000000002"}) {
            const Dataset data = dataWith(QString("data.n=600 ") + range);
            for (const double gamma : {1e-2, 1.0, 30.0, 300.0}) {
                const Model model = modelWith(QString("basis=rbf centres=data scaling=none gamma=%1").arg(gamma));
                const auto features = featuresOf(model, data.inputsOf(data.train));
                const auto smooth = features->interpolatedOver(data.test.x);
                if (!smooth)
                    QFAIL("the bumps are not interpolated");
                const Matrix product = smooth->lagrangeAt(data.test.x) * smooth->atNodes;
                VERIFY_AT_MOST((product - features->design(data.test.x)).cwiseAbs().maxCoeff(), 2e-14);
            }
        }
    }

    void ridgeOnManyBumpsMeetsItsOptimalityCondition() {
        const Dataset data = dataWith("data.n=500");
        const Model model = modelWith("basis=rbf centres=data gamma=30 penalty=l2 lambda=0.001");
        Monitor monitor;
        const FitResult fit = analyseFit(model, data, monitor);
        const Matrix design = fit.fits.features().design(data.train.x);
        Vector gradient = design.transpose() * (design * fit.weights - data.train.y);
        gradient.tail(500) += model.lambda * fit.weights.tail(500);
        VERIFY_AT_MOST(gradient.cwiseAbs().maxCoeff(), 1e-11);
        VERIFY_AT_MOST((design * fit.weights - fit.fitted).cwiseAbs().maxCoeff(), 1e-12);
    }

    void aSweepOfHugePolynomialsIsTheSmallestInterpolants() {
        const Sample sample = evenSample(7);
        const Matrix at = evenSample(12).x;
        const std::vector<double> degrees{40, 3, 6, 7, 8, 9, 12, 20, 21, 30, 60};
        const Sweep sweep = sweepWith("basis=legendre scaling=standard", "degree", degrees);
        Monitor monitor;
        const Matrix all =
            RegressionLearner().learnAlong(sweep, {sample.x, {}}, sample.y, monitor)->predict(at, monitor);
        for (Index step = 0; step < sweep.size(); ++step)
            VERIFY_AT_MOST(relativeGap(all.col(step), referenceFit(sweep.modelAt(step), sample, at).predictions),
                           1e-12);
    }
};

FITLAB_SUITE(ShortcutsTest)

} // namespace fitlab::test

#include "shortcuts_test.moc"
