#include "core/labs/coincidence/coins.h"
#include "core/labs/high_dimensions/cube.h"
#include "core/labs/irrelevant_features/nested_models.h"
#include "core/labs/ratings/restaurants.h"
#include "core/labs/ratings/word_counts.h"
#include "core/models/bases/rbf.h"
#include "core/models/fits.h"
#include "core/models/penalty.h"
#include "core/models/polynomial_features.h"
#include "core/numerics/linalg/feature_map.h"
#include "tests/support/suite.h"

#include <QTest>

#include <bit>
#include <numbers>
#include <numeric>

namespace fitlab::test {

class ExperimentMathematicsTest : public QObject {
    Q_OBJECT

    Monitor m_monitor;

    NestedModels modelsOf(const Sample& sample, const Shrinkage& shrinkage = {}) {
        return fitNestedModels(sample, 0.2, shrinkage, m_monitor);
    }

private slots:
    // At the optimum xⱼᵀr is λwⱼ for ridge, and ±λ/2 for the lasso, or less where wⱼ = 0.
    void everyNestedModelIsOptimal() {
        const Sample sample = drawIrrelevantFeatures(15, 30, 0.2, 1);
        for (const Shrinkage shrinkage : {Shrinkage{}, {Method::Ridge, 3}, {Method::Lasso, 2}, {Method::Lasso, 1e-4}}) {
            const NestedModels models = modelsOf(sample, shrinkage);
            QVERIFY(models.converged);
            for (Index last = 0; last < 30; ++last) {
                const Vector weights = models.weights.col(last);
                const Vector residuals = sample.y - sample.x * weights;
                QVERIFY(weights.tail(29 - last).isZero(0));
                QCOMPARE_LT(std::abs(models.trainError(last) - residuals.squaredNorm() / 15), 1e-12);
                for (Index j = 0; j <= last; ++j) {
                    const double pull = sample.x.col(j).dot(residuals);
                    if (shrinkage.method != Method::Lasso)
                        QCOMPARE_LT(std::abs(pull - shrinkage.lambda * weights(j)), 1e-9);
                    else if (weights(j) == 0)
                        QCOMPARE_LT(std::abs(pull), shrinkage.lambda / 2 + 1e-9);
                    else
                        QCOMPARE_LT(std::abs(pull - std::copysign(shrinkage.lambda / 2, weights(j))), 1e-9);
                }
            }
        }
    }

    void expectedErrorsAreTheAveragesOnBothSidesOfN() {
        const FeatureOptions options{.n = 20, .count = 40};
        constexpr int seeds = 600;
        Vector train = Vector::Zero(40);
        Vector test = Vector::Zero(40);
        for (int seed = 0; seed < seeds; ++seed) {
            const NestedModels models = modelsOf(drawIrrelevantFeatures(options.n, options.count, options.noise, seed));
            train += models.trainError / seeds;
            test += models.testError / seeds;
        }
        for (const int inputs : {1, 6, 12, 30, 40}) {
            QCOMPARE_LT(std::abs(train(inputs - 1) - expectedTrainError(options, inputs)), 0.002);
            QCOMPARE_LT(std::abs(test(inputs - 1) / expectedTestError(options, inputs) - 1), 0.06);
        }
        QCOMPARE(expectedTestError(options, 19), infinity);
    }

    void theBallMatchesTheGammaFunctionAndTheThrows() {
        const std::vector<int> hits = ballHits(1, 50'000, m_monitor);
        for (int dimensions = 1; dimensions <= 100; ++dimensions) {
            const double share = std::pow(std::numbers::pi / 4, dimensions / 2.0) / std::tgamma(dimensions / 2.0 + 1);
            QCOMPARE_LT(std::abs(ballFraction(dimensions) / share - 1), 1e-12);
            QCOMPARE_LT(std::abs(hits[dimensions - 1] - 50'000 * share), 4 * std::sqrt(50'000 * share) + 1);
        }
    }

    void termCountsFollowPascalsRule() {
        std::vector<double> counts(201, 1);
        for (int dimensions = 1; dimensions <= 100; ++dimensions) {
            std::partial_sum(counts.begin(), counts.end(), counts.begin());
            for (const int degree : {0, 1, 2, 10, 200})
                QCOMPARE(polynomialTermCount(dimensions, degree), counts[degree]);
        }
    }

    void bumpsInTheCubeAreTheOrdinaryRbfModel() {
        const RbfInCube cube(1, 40, 3);
        Model model;
        model.basis = rbfBasis();
        model.scaling = Scaling::None;
        model.penalty = ridgePenalty();
        model.lambda = RbfInCube::ridge;
        for (const double gamma : {0.1, 5.0, 500.0}) {
            model.gamma = gamma;
            const Fits fits = fitModel(model, {cube.train().x, {}}, cube.train().y, {}, m_monitor);
            const Vector& y = cube.test().y;
            const double error = (fits.predict(cube.test().x, m_monitor).col(0) - y).squaredNorm();
            const double guessing = (y.array() - cube.train().y.mean()).square().sum();
            QCOMPARE_LT(std::abs(cube.relativeError(gamma) - error / guessing), 1e-7);
        }
    }

    void coinMatchesCountTheFlipsShown() {
        for (const int flips : {1, 63, 64, 65, 200}) {
            int matches = 0;
            for (int flip = 0; flip < flips; ++flip)
                matches += showsHeads(5, Flips::Seen, 0, flip) == showsHeads(5, Flips::Seen, 3, flip) ? 1 : 0;
            QCOMPARE(coinMatches(5, flips, 3, m_monitor).back(), matches);
        }
    }

    void theExpectedBestCoinMatchesEnumeration() {
        for (const unsigned flips : {1U, 4U, 5U}) {
            const auto correct = [flips](unsigned bits) {
                return std::max<double>(std::popcount(bits), flips - std::popcount(bits));
            };
            const unsigned outcomes = 1U << flips;
            double sum = 0;
            for (unsigned both = 0; both < outcomes * outcomes; ++both)
                sum += std::max(correct(both / outcomes), correct(both % outcomes));
            QCOMPARE(expectedBestAccuracy(fairBinomial(static_cast<int>(flips)), 2), sum / outcomes / outcomes / flips);
        }
    }

    void eachRatingIsHeldOutInTurn() {
        // Stars 2 and 5, and one pretend 3: the 2 is predicted as 4, and the 5 as 2.5.
        const RestaurantList two{{.count = 2, .mean = 3.5, .tally = {0, 1, 0, 0, 1}},
                                 {.count = 1, .mean = 1, .tally = {1, 0, 0, 0, 0}}};
        QCOMPARE(heldOutRatingError(two, {1, 3}), (4 + 6.25) / 2);
    }

    void starsAreUnbiased() {
        double excess = 0;
        for (const Restaurant& place : drawRestaurants(1, 4000))
            excess += (place.mean - place.truth) / 4000;
        QCOMPARE_LT(std::abs(excess), 0.04);
    }

    void wordEstimatesAreLaplaces() {
        const WordCounts counts = drawWordCounts(1, 30);
        QCOMPARE(counts.seen.sum(), 30.0);
        QCOMPARE(counts.estimate(1)(0), (counts.seen(0) + 1) / 42);
        QVERIFY((drawWordCounts(1, 100'000).estimate(0) - counts.truth).isZero(0.006));
    }
};

FITLAB_SUITE(ExperimentMathematicsTest)

} // namespace fitlab::test

#include "experiment_mathematics_test.moc"
