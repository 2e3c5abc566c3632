#include "core/numerics/stats/random_stream.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

namespace fitlab::test {

class RandomStreamTest : public QObject {
    Q_OBJECT

private slots:
    // Saved scenes depend on these numbers.
    void givesThePinnedValues() {
        QCOMPARE(mixedBits(1, Purpose::TrainingInputs, 0), std::uint64_t{0xd5159b73432a2795});
        QCOMPARE(mixedBits(-5, Purpose::Folds, 3), std::uint64_t{0x8025c58b9a996ad9});
        RandomStream inputs(1, Purpose::TrainingInputs);
        VERIFY_NEAR(inputs.uniform(), 0.4044534057858947, 0);
        VERIFY_NEAR(inputs.uniform(), 0.23829945079307235, 0);
        RandomStream noise(1, Purpose::TrainingNoise);
        VERIFY_NEAR(noise.normal(), -0.5291277146454995, 1e-15);
        VERIFY_NEAR(noise.normal(), -0.6112398749260178, 1e-15);
        QCOMPARE(RandomStream(1, Purpose::Folds).permutation(8), (std::vector<std::ptrdiff_t>{5, 6, 2, 4, 0, 1, 7, 3}));
    }

    void neighbouringStreamsDiffer() {
        std::set<std::uint64_t> seen;
        for (int seed = -10; seed < 10; ++seed) {
            for (int replicate = 0; replicate < 20; ++replicate) {
                for (const Purpose purpose : {Purpose::TrainingInputs, Purpose::TrainingNoise, Purpose::TestInputs})
                    QVERIFY(seen.insert(mixedBits(seed, purpose, replicate)).second);
            }
        }
    }

    void normalsHaveTheMomentsOfAGaussian() {
        constexpr int count = 200'000;
        RandomStream random(3, Purpose::TestNoise);
        std::vector<double> moments(5);
        for (int draw = 0; draw < count; ++draw) {
            const double value = random.normal();
            for (int power = 1; power <= 4; ++power)
                moments[power] += std::pow(value, power) / count;
        }
        VERIFY_NEAR(moments[1], 0, 0.01);
        VERIFY_NEAR(moments[2], 1, 0.015);
        VERIFY_NEAR(moments[3], 0, 0.04);
        VERIFY_NEAR(moments[4], 3, 0.1);
    }

    void everyOrderIsEquallyLikely() {
        RandomStream random(1, Purpose::Folds);
        std::map<std::vector<std::ptrdiff_t>, int> counts;
        for (int draw = 0; draw < 24'000; ++draw)
            ++counts[random.permutation(4)];
        QCOMPARE(std::ssize(counts), 24);
        for (const auto& [order, count] : counts)
            VERIFY_NEAR(count, 1000, 130);
        QVERIFY(random.permutation(0).empty());
    }
};

FITLAB_SUITE(RandomStreamTest)

} // namespace fitlab::test

#include "random_stream_test.moc"
