#pragma once

// Fair, independent coins, tried as predictors of one more: the target.

#include "core/support/monitor.h"

#include <cstdint>
#include <vector>

namespace fitlab {

enum class Flips { Seen, New };

inline constexpr int newFlipCount = 1000;

/// The candidate furthest from half agreement. The guesses of one that mostly disagrees are reversed.
struct BestCoin {
    /// From 1.
    int coin = 1;
    bool reversed = false;
    double trainAccuracy = 0;
    double testAccuracy = 0;
};

/// Coin 0 is the target. More flips or more coins leave the earlier ones as they are.
bool showsHeads(std::int64_t seed, Flips flips, int coin, int flip);

/// On how many of the flips seen each of the coins 1, 2, … agrees with the target.
std::vector<int> coinMatches(std::int64_t seed, int flips, int candidates, Monitor& monitor);

/// The best of the first `candidates` of these coins.
BestCoin bestCoin(std::int64_t seed, int flips, const std::vector<int>& matches, int candidates);

/// The chances of 0 … n heads in n fair flips.
std::vector<double> fairBinomial(int flips);

/// The expected accuracy of the best candidate on the flips seen, given their fairBinomial.
double expectedBestAccuracy(const std::vector<double>& binomial, int candidates);

} // namespace fitlab
