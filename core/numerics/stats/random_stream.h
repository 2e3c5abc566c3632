#pragma once

#include <boost/random/mersenne_twister.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace fitlab {

/// Tells apart the streams of one seed. The values are part of the scene format: changing one would change the data
/// that a saved seed gives. Those from 14 on that are not listed here belong to labs and lessons, which declare their
/// own, as in `constexpr Purpose flipStream{108}`.
enum class Purpose : std::uint64_t {
    TrainingInputs = 1,
    TrainingNoise = 2,
    TestInputs = 3,
    TestNoise = 4,
    TableSplit = 5,
    LearningSubset = 6,
    Folds = 7,
    FreshInputs = 8,
    FreshNoise = 9,
    TrainingHidden = 10,
    TestHidden = 11,
    FreshHidden = 12,
    TieBreaking = 13,
    Bootstrap = 15,
};

/// 64 well-mixed bits that depend on all three arguments.
std::uint64_t mixedBits(std::int64_t seed, Purpose purpose, std::int64_t replicate);

/// Random numbers from algorithms that are spelled out here, because the standard library's distributions differ
/// between platforms.
class RandomStream {
public:
    RandomStream(std::int64_t seed, Purpose purpose, std::int64_t replicate = 0);

    /// In [0, 1).
    double uniform();
    /// Mean 0, standard deviation 1.
    double normal();
    /// 0 … count − 1 in random order.
    std::vector<std::ptrdiff_t> permutation(std::ptrdiff_t count);

private:
    /// The same numbers as the standard library's, which takes three times as long over the first.
    boost::random::mt19937_64 m_engine;
    std::optional<double> m_spareNormal;
};

} // namespace fitlab
