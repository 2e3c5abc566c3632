#include "tests/core/checks.h"
#include "tests/core/reference_fit.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

#include <bit>

namespace fitlab::test {

class RobustLossTest : public QObject {
    Q_OBJECT

    static std::vector<std::vector<Index>> rowSubsets(Index rows, int size) {
        std::vector<std::vector<Index>> subsets;
        for (unsigned bits = 0; bits < 1U << rows; ++bits) {
            if (std::popcount(bits) != size)
                continue;
            auto& subset = subsets.emplace_back();
            for (Index row = 0; row < rows; ++row) {
                if ((bits >> row & 1U) != 0)
                    subset.push_back(row);
            }
        }
        return subsets;
    }

    /// Some optimum passes through degree + 1 of the points, so Lagrange's formula on each such set finds it.
    static double lowestAbsoluteError(const Sample& sample, int degree) {
        const Eigen::ArrayXd x = sample.x.col(0);
        double lowest = infinity;
        for (const auto& rows : rowSubsets(sample.size(), degree + 1)) {
            Eigen::ArrayXd residuals = sample.y;
            for (const Index i : rows) {
                Eigen::ArrayXd term = Eigen::ArrayXd::Constant(x.size(), sample.y(i));
                for (const Index j : rows) {
                    if (j != i)
                        term *= (x - x(j)) / (x(i) - x(j));
                }
                residuals -= term;
            }
            if (residuals.allFinite())
                lowest = std::min(lowest, residuals.abs().sum());
        }
        return lowest;
    }

    /// By duality, the largest ‖r‖₂²/‖r‖₁ among the least-squares residuals of all sets of one row more than weights.
    static double lowestWorstError(const Matrix& design, const Vector& y) {
        double bound = 0;
        for (const auto& rows : rowSubsets(y.size(), static_cast<int>(design.cols()) + 1)) {
            if (const Vector r = residualsAfter(design(rows, Eigen::indexing::all), y(rows)); r.norm() > 1e-12)
                bound = std::max(bound, r.squaredNorm() / r.lpNorm<1>());
        }
        return bound;
    }

private slots:
    void reachesTheBestVertex() {
        for (int seed = 0; seed < 240; ++seed) {
            Sample sample = seed % 3 == 0   ? randomSample(seed, 10)
                            : seed % 3 == 1 ? tiedSample(seed, 10)
                                            : evenSample(9);
            if (seed % 3 == 2)
                sample.y = (sample.x.col(0).cwiseAbs() * (seed % 11)).array().round();
            Model model = modelWith("loss=absolute");
            model.degree = seed % 4;
            const Fits absolute = fitTo(model, sample);
            if (absolute.summary().rank <= model.degree)
                continue;
            QVERIFY(absolute.summary().converged);
            VERIFY_NEAR(residualsOf(absolute, sample).lpNorm<1>(), lowestAbsoluteError(sample, model.degree), 1e-8);
            model.loss = Loss::WorstCase;
            const Fits worst = fitTo(model, sample);
            QVERIFY(worst.summary().converged);
            VERIFY_NEAR(residualsOf(worst, sample).cwiseAbs().maxCoeff(),
                        lowestWorstError(worst.features().design(sample.x), sample.y), 1e-8);
        }
    }

    void fitsDataWithoutNoiseExactly() {
        for (const QString loss : {"absolute", "worst-case"}) {
            for (const Index rows : {1, 3, 18, 200}) {
                for (const QString degree : {"2", "7", "25"}) {
                    for (const double size : {0.0, 1.0}) {
                        Sample sample = evenSample(rows);
                        sample.y = size * (1 + sample.x.array().square());
                        const Fits fits = fitTo(modelWith("loss=" + loss + " degree=" + degree), sample);
                        QVERIFY2(fits.summary().converged,
                                 qPrintable(QString("%1, %2 rows, degree %3").arg(loss).arg(rows).arg(degree)));
                        VERIFY_AT_MOST(residualsOf(fits, sample).norm(), 1e-10);
                    }
                }
            }
        }
    }

    void endsOnLargeTiedData() {
        for (int seed = 0; seed < 24; ++seed) {
            const Sample sample = tiedSample(seed, 300, 1 + seed % 3);
            const QString degree = QString("degree=%1").arg(1 + seed % 4);
            const Vector plain = residualsOf(fitTo(modelWith(degree), sample), sample);
            const Fits absolute = fitTo(modelWith(degree + " loss=absolute"), sample);
            const Fits worst = fitTo(modelWith(degree + " loss=worst-case"), sample);
            QVERIFY(absolute.summary().converged);
            QVERIFY(worst.summary().converged);
            VERIFY_AT_MOST(residualsOf(absolute, sample).lpNorm<1>(), plain.lpNorm<1>() + 1e-8);
            VERIFY_AT_MOST(residualsOf(worst, sample).cwiseAbs().maxCoeff(), plain.cwiseAbs().maxCoeff() + 1e-8);
        }
    }

    void picksTheSameOfEqualAbsoluteFitsAtEitherAccuracy() {
        for (int rows = 4; rows < 40; ++rows) {
            for (int degree = 0; degree < 4; ++degree) {
                const Model model = modelWith(QString("loss=absolute degree=%1").arg(degree));
                for (const Sample& sample : {evenSample(rows), randomSample(rows, rows)})
                    VERIFY_AT_MOST(relativeGap(fitTo(model, sample, {}).weights(), fitTo(model, sample).weights()),
                                   1e-8);
            }
        }
    }

    void severalTargetsShareOneStart() {
        const Sample first = randomSample(1, 80);
        Matrix targets(80, 3);
        targets << first.y, randomSample(2, 80).y, randomSample(3, 80).y;
        Monitor monitor;
        for (const char* settings : {"degree=30 loss=absolute", "degree=30 loss=worst-case"}) {
            const Matrix all =
                fitModel(modelWith(settings), {first.x, {}}, targets, {}, monitor).predict(first.x, monitor);
            for (Index k = 0; k < targets.cols(); ++k) {
                const Sample alone{first.x, targets.col(k)};
                VERIFY_AT_MOST((fitTo(modelWith(settings), alone).predict(first.x, monitor) - all.col(k)).norm(), 1e-7);
            }
        }
    }

    void narrowBumpsGiveSmallPivotsAndStillConverge() {
        const Sample sample = randomSample(1, 120, 2);
        for (const int gamma : {30, 100, 300, 1000}) {
            const QString bumps = QString("basis=rbf centres=grid centre_count=7 gamma=%1").arg(gamma);
            const Fits worst = fitTo(modelWith(bumps + " loss=worst-case"), sample);
            QVERIFY(worst.summary().converged);
            VERIFY_AT_MOST(residualsOf(worst, sample).cwiseAbs().maxCoeff(),
                           residualsOf(fitTo(modelWith(bumps), sample), sample).cwiseAbs().maxCoeff());
        }
    }

    /// Their bases are nearly singular on the way, and their multipliers then have few digits.
    void splinesConvergeUnderWorstCaseLoss() {
        for (int seed = 0; seed < 24; ++seed) {
            const Sample sample = seed % 2 == 0 ? evenSample(50 + seed) : randomSample(seed, 120);
            QVERIFY(fitTo(modelWith("basis=spline knot_count=25 loss=worst-case"), sample).summary().converged);
        }
    }

    void givesTheMedianAndTheMidrange() {
        const Sample sample{toVector({1, 2, 3, 4, 5}), toVector({7, -1, 100, 2, 3})};
        QCOMPARE(fitTo(modelWith("degree=0 loss=absolute"), sample).weights()(0, 0), 3.0);
        QCOMPARE(fitTo(modelWith("degree=0 loss=worst-case"), sample).weights()(0, 0), 49.5);
    }

    void doesNotDependOnTheLevelOfTheTargets() {
        const Sample sample = randomSample(1, 60);
        const Sample raised{sample.x, sample.y.array() + 1e9};
        for (const char* settings : {"degree=4 loss=absolute", "degree=4 loss=worst-case"})
            VERIFY_AT_MOST(relativeGap(residualsOf(fitTo(modelWith(settings), raised), raised),
                                       residualsOf(fitTo(modelWith(settings), sample), sample)),
                           1e-4);
    }
};

FITLAB_SUITE(RobustLossTest)

} // namespace fitlab::test

#include "robust_loss_test.moc"
