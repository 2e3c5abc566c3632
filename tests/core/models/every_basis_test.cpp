#include "core/formats/scene_file.h"
#include "core/models/basis.h"
#include "core/models/centred_features.h"
#include "core/numerics/linalg/kernels.h"
#include "core/scene/rules.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

namespace fitlab::test {

/// What a basis gets by being in the list.
class EveryBasisTest : public QObject {
    Q_OBJECT

    static Scene sceneOf(const Basis* basis) {
        Scene scene =
            sceneWith("model.degree=3 model.centres=grid model.centre_count=4 model.penalty=l2 ensemble.size=5");
        scene.model.basis = basis;
        return scene;
    }

private slots:
    void worksInEveryLabAndInAScene() {
        auto classes = std::make_shared<Table>();
        for (int row = 0; row < 30; ++row)
            classes->cells.insert(classes->cells.end(), {1.0 * row, row % 7 < 3 ? 0.0 : 1.0});
        for (const Basis* basis : bases()) {
            QVERIFY(sceneFromJson(sceneToJson(sceneOf(basis)), "scene") == sceneOf(basis));
            for (const Lab& lab : labs()) {
                Scene scene = sceneOf(basis);
                scene.lab = &lab;
                scene.model.formulas = "x1; x1^2";
                if (classifies(scene))
                    scene.data.table = classes;
                if (basis->takesSeveralInputs || inputCount(scene) == 1)
                    QVERIFY2(evaluateFully(scene).verdict, qPrintable(basis->id + ' ' + lab.id));
                else
                    VERIFY_REFUSED(evaluateFully(scene), "takes one input");
            }
        }
    }

    void hasTheSameFeaturesInEveryArithmetic() {
        const Sample sample = evenSample(9);
        prepareBigFloat();
        for (const Basis* basis : bases()) {
            const auto features = featuresOf(sceneOf(basis).model, {sample.x, {}});
            VERIFY_AT_MOST(relativeGap(features->design(sample.x), rounded(features->design<BigFloat>(sample.x))),
                           1e-15);
            VERIFY_AT_MOST(relativeGap(features->design(sample.x), rounded(features->design<DoubleDouble>(sample.x))),
                           1e-15);
        }
    }

    void theQuickExponentialKeepsThirtyDigits() {
        prepareBigFloat();
        for (const double scale : {1e-9, 1e-4, 1.0, 229.0}) {
            for (const double share : randomSample(1, 200).x.reshaped().cwiseAbs().eval()) {
                const DoubleDouble a = DoubleDouble(share) * scale / 1.001;
                DoubleDouble quick = a;
                kernels::expNegative(&quick, 1);
                VERIFY_AT_MOST(
                    std::abs(toDouble((BigFloat(quick.x[0]) + quick.x[1]) * exp(BigFloat(a.x[0]) + a.x[1]) - 1)),
                    5e-30);
            }
        }
    }

    void aSigmoidIsHalfATanhAboveAHalf() {
        const Sample sample = evenSample(9);
        for (const double gamma : {0.5, 8.0, 1e6}) {
            const Model model = modelWith("basis=sigmoid centres=grid centre_count=3 gamma=" + QString::number(gamma));
            const Matrix design = featuresOf(model, {sample.x, {}})->design(sample.x);
            for (int centre = -1; centre <= 1; ++centre)
                VERIFY_AT_MOST(
                    relativeGap(design.col(centre + 2), 0.5 + 0.5 * (gamma / 2 * (sample.x.array() - centre)).tanh()),
                    1e-15);
        }
    }
};

FITLAB_SUITE(EveryBasisTest)

} // namespace fitlab::test

#include "every_basis_test.moc"
