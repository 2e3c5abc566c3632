#include "core/labs/coincidence/coins.h"

#include "core/numerics/stats/random_stream.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace fitlab {
namespace {

constexpr Purpose seenFlipsStream{108};
constexpr Purpose newFlipsStream{109};

constexpr int flipsPerWord = 64;

std::uint64_t flipWord(std::int64_t seed, Flips flips, std::int64_t coin, int word) {
    constexpr std::int64_t wordsPerCoin = 1 << 20;
    return mixedBits(seed, flips == Flips::Seen ? seenFlipsStream : newFlipsStream, coin * wordsPerCoin + word);
}

int matchesWithTarget(std::int64_t seed, Flips flips, int coin, int count) {
    int matches = 0;
    for (int word = 0; word * flipsPerWord < count; ++word) {
        const std::uint64_t same = ~(flipWord(seed, flips, 0, word) ^ flipWord(seed, flips, coin, word));
        matches += std::popcount(same << std::max(0, (word + 1) * flipsPerWord - count));
    }
    return matches;
}

} // namespace

bool showsHeads(std::int64_t seed, Flips flips, int coin, int flip) {
    return (flipWord(seed, flips, coin, flip / flipsPerWord) >> (flip % flipsPerWord) & 1U) != 0;
}

std::vector<int> coinMatches(std::int64_t seed, int flips, int candidates, Monitor& monitor) {
    std::vector<int> matches(candidates);
    for (int index = 0; index < candidates; ++index) {
        if (index % 512 == 0)
            monitor.advance(index, candidates);
        matches[index] = matchesWithTarget(seed, Flips::Seen, index + 1, flips);
    }
    return matches;
}

BestCoin bestCoin(std::int64_t seed, int flips, const std::vector<int>& matches, int candidates) {
    const auto correct = [flips](int count) { return std::max(count, flips - count); };
    const auto best = std::ranges::max_element(matches.begin(), matches.begin() + candidates, {}, correct);
    const int coin = static_cast<int>(best - matches.begin()) + 1;
    const bool reversed = 2 * *best < flips;
    const int later = matchesWithTarget(seed, Flips::New, coin, newFlipCount);
    return {coin, reversed, 1.0 * correct(*best) / flips,
            1.0 * (reversed ? newFlipCount - later : later) / newFlipCount};
}

std::vector<double> fairBinomial(int flips) {
    std::vector<double> chances;
    double logChance = -flips * std::numbers::ln2;
    for (int heads = 0; heads <= flips; ++heads) {
        chances.push_back(std::exp(logChance));
        logChance += std::log(std::max(1.0, 1.0 * flips - heads) / (heads + 1));
    }
    return chances;
}

// E[best] = Σₜ P(best ≥ t), and one coin reaches t > n/2 by t matches or by t misses.
double expectedBestAccuracy(const std::vector<double>& binomial, int candidates) {
    const int flips = static_cast<int>(binomial.size()) - 1;
    const int certain = (flips + 1) / 2;
    double expected = certain;
    double tail = 0;
    for (int correct = flips; correct > certain; --correct) {
        tail += 2 * binomial[correct];
        expected -= std::expm1(candidates * std::log1p(-tail));
    }
    return expected / flips;
}

} // namespace fitlab
