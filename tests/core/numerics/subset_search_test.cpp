#include "tests/core/checks.h"
#include "tests/core/reference_fit.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

#include <bit>

namespace fitlab::test {

class SubsetSearchTest : public QObject {
    Q_OBJECT

    /// The least squared error with at most 0, 1, 2, … features besides the intercept, by trying every subset.
    static std::vector<double> bestByCount(const Matrix& design, const Vector& y, int most) {
        std::vector<double> best(most + 1, infinity);
        for (unsigned subset = 0; subset < 1U << (design.cols() - 1); ++subset) {
            if (std::popcount(subset) > most)
                continue;
            std::vector<Index> columns{0};
            for (Index column = 1; column < design.cols(); ++column) {
                if ((subset >> (column - 1) & 1U) != 0)
                    columns.push_back(column);
            }
            const double squares = residualsAfter(design(Eigen::indexing::all, columns), y).squaredNorm();
            for (int count = std::popcount(subset); count <= most; ++count)
                best[count] = std::min(best[count], squares);
        }
        return best;
    }

    static double lowestObjective(const std::vector<double>& squaresByCost, double lambda) {
        double lowest = infinity;
        for (std::size_t cost = 0; cost < squaresByCost.size(); ++cost)
            lowest = std::min(lowest, squaresByCost[cost] + lambda * static_cast<double>(cost));
        return lowest;
    }

    static double featuresInUse(const Fits& fits, Index fit) {
        return static_cast<double>((fits.weights().col(fit).tail(fits.features().size() - 1).array() != 0).count());
    }

private slots:
    void findsTheBestSubset_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("inputs");
        QTest::newRow("powers") << "degree=8" << 20 << 1;
        QTest::newRow("fewer points than powers") << "degree=8" << 5 << 1;
        QTest::newRow("bumps") << "basis=rbf centres=grid centre_count=7 gamma=2" << 15 << 1;
        QTest::newRow("several inputs") << "degree=1" << 14 << 8;
        QTest::newRow("fewer points than inputs") << "degree=1" << 5 << 8;
        QTest::newRow("one point") << "degree=3" << 1 << 1;
    }

    void findsTheBestSubset() {
        QFETCH(QString, settings);
        QFETCH(int, rows);
        QFETCH(int, inputs);
        const Model model = modelWith(settings + " penalty=l0");
        const std::vector<double> lambdas{1e-5, 1e-3, 0.02, 0.3, 4, 1e3};
        for (int seed = 0; seed < 30; ++seed) {
            Sample sample = seed % 2 == 0 ? randomSample(seed, rows, inputs) : tiedSample(seed, rows, inputs);
            if (seed % 3 == 0)
                sample.x.col(inputs - 1) = sample.x.col(0);
            const Fits path = fitTo(model, sample, {.lambdas = lambdas});
            const Matrix design = path.features().design(sample.x);
            const auto best = bestByCount(design, sample.y, static_cast<int>(design.cols() - 1));
            for (Index step = 0; step < path.count(); ++step) {
                QVERIFY(path.summary(step).exhaustive);
                VERIFY_NEAR(residualsOf(path, sample, step).squaredNorm() + lambdas[step] * featuresInUse(path, step),
                            lowestObjective(best, lambdas[step]), 1e-7);
            }
            const Fits each = fitTo(model, sample, {.everyCost = true});
            QCOMPARE(each.count(), design.cols());
            for (Index cost = 0; cost < each.count(); ++cost) {
                VERIFY_AT_MOST(featuresInUse(each, cost), cost);
                VERIFY_NEAR(residualsOf(each, sample, cost).squaredNorm(), best[cost], 1e-7);
            }
        }
    }

    /// Double precision cannot tell these powers apart, so the screen must rule out only what it is sure of.
    void findsTheBestSubsetOfNearlyEqualFeatures() {
        for (int seed = 0; seed < 3; ++seed) {
            Sample sample = randomSample(seed, 14);
            sample.x = 1 + 0.01 * sample.x.array();
            const Fits each = fitTo(modelWith("degree=9 scaling=none penalty=l0"), sample,
                                    {.accuracy = Accuracy::Full, .everyCost = true});
            prepareBigFloat();
            const MatrixOf<BigFloat> design = each.features().design<BigFloat>(sample.x);
            std::vector<double> best(10, infinity);
            // Gram–Schmidt through every subset. `rest` has the later columns and the target, less their projections.
            const auto extend = [&best](const auto& self, MatrixOf<BigFloat> rest, Index size) -> void {
                const VectorOf<BigFloat> column = rest.col(0);
                for (Index k = 1; k < rest.cols(); ++k)
                    rest.col(k) -= column * BigFloat(column.dot(rest.col(k)) / column.dot(column));
                best[size] = std::min(best[size], toDouble(rest.rightCols(1).cwiseAbs2().sum()));
                for (Index k = 1; k + 1 < rest.cols(); ++k)
                    self(self, rest.rightCols(rest.cols() - k), size + 1);
            };
            MatrixOf<BigFloat> system(design.rows(), design.cols() + 1);
            system << design, widened<BigFloat>(sample.y);
            extend(extend, system, 0);
            for (Index cost = 0; cost < each.count(); ++cost)
                VERIFY_NEAR(residualsOf(each, sample, cost).squaredNorm() / best[cost], 1, 1e-9);
        }
    }

    void isExactUpToTwentyFeatures() {
        // The target is the difference of two nearly equal inputs, which forward selection would not find.
        Sample sample = randomSample(1, 40, maxExactSubsetFeatures);
        sample.x.col(13) = sample.x.col(4) + 0.01 * sample.y;
        sample.y += 0.05 * randomSample(2, 40).y;
        const Fits each = fitTo(modelWith("degree=1 penalty=l0"), sample, {.everyCost = true});
        const auto best = bestByCount(each.features().design(sample.x), sample.y, 4);
        QVERIFY(each.summary().exhaustive);
        for (Index cost = 0; cost < std::ssize(best); ++cost)
            VERIFY_NEAR(residualsOf(each, sample, cost).squaredNorm(), best[cost], 1e-9);
    }

    void admitsToBeingGreedyPastTwentyFeatures() {
        Sample sample = randomSample(1, 60, maxExactSubsetFeatures + 1);
        sample.y = 3 * sample.x.col(2) - sample.x.col(20);
        const Fits fits = fitTo(modelWith("degree=1 penalty=l0"), sample);
        QVERIFY(!fits.summary().exhaustive);
        QCOMPARE(featuresInUse(fits, 0), 2.0);
        VERIFY_AT_MOST(residualsOf(fits, sample).norm(), 1e-12);
    }

    void chargesForTheHighestDegree() {
        const std::vector<double> lambdas{1e-4, 0.02, 0.3, 4, 1e3};
        for (int seed = 0; seed < 16; ++seed) {
            const Sample sample = randomSample(seed, 3 + 2 * seed, 1 + seed % 2);
            const Model model = modelWith("degree=5 penalty=degree");
            const Fits each = fitTo(model, sample, {.everyCost = true});
            const Matrix design = each.features().design(sample.x);
            std::vector<double> squares;
            for (int degree = 0; degree <= model.degree; ++degree) {
                const int terms = sample.x.cols() == 1 ? degree + 1 : (degree + 1) * (degree + 2) / 2;
                squares.push_back(residualsAfter(design.leftCols(terms), sample.y).squaredNorm());
                VERIFY_NEAR(residualsOf(each, sample, degree).squaredNorm(), squares.back(), 1e-8);
            }
            const Fits path = fitTo(model, sample, {.lambdas = lambdas});
            const Matrix weights = path.weights();
            for (Index step = 0; step < path.count(); ++step) {
                Index last = weights.rows() - 1;
                while (last > 0 && weights(last, step) == 0)
                    --last;
                VERIFY_NEAR(residualsOf(path, sample, step).squaredNorm() +
                                lambdas[step] * path.features().degreeOf(last),
                            lowestObjective(squares, lambdas[step]), 1e-8);
            }
        }
    }
};

FITLAB_SUITE(SubsetSearchTest)

} // namespace fitlab::test

#include "subset_search_test.moc"
