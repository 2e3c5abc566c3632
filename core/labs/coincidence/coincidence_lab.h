#pragma once

#include "core/labs/coincidence/coins.h"
#include "core/labs/shared_steps.h"

namespace fitlab {

namespace measures {
inline constexpr Measure trainAccuracy{"train_accuracy"};
inline constexpr Measure testAccuracy{"test_accuracy"};
} // namespace measures

struct CoinOptions {
    int flips = 100;
    int candidates = 1000;

    bool operator==(const CoinOptions&) const = default;
};

struct CoinsResult {
    CoinsResult(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;

    /// The candidates come first.
    std::shared_ptr<const std::vector<int>> matches;
    BestCoin best;
};

Lab coincidenceLab();
Presentation coinPresentation();

} // namespace fitlab
