#pragma once

#include "core/labs/descent/descent_history.h"
#include "core/labs/shared_steps.h"

namespace fitlab {

namespace measures {
inline constexpr Measure lowestLoss{"lowest_loss"};
inline constexpr Measure stableRate{"stable_rate"};
} // namespace measures

enum class DescentAxis { Steps, Examples };

struct DescentView {
    bool race = false;
    /// The last, when unset.
    std::optional<int> step;
    DescentAxis axis = DescentAxis::Steps;
    int firstWeight = 0;
    int secondWeight = 1;
    bool table = false;

    bool operator==(const DescentView&) const = default;
};

struct DescentResult {
    DescentResult(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;

    SharedDataset data;
    std::shared_ptr<const DescentHistory> history;
};

Lab descentLab();
Presentation descentPresentation();
std::vector<LabAction> adviseOnDescent(const Scene& scene, const Verdict& verdict, Evaluation& run);

} // namespace fitlab
