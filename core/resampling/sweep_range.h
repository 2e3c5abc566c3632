#pragma once

#include "core/models/hyperparameter.h"
#include "core/models/model.h"
#include "core/models/sweep.h"

namespace fitlab {

/// What is left unset is chosen to suit the model and the data.
struct SweepRange {
    std::optional<double> from;
    std::optional<double> to;
    std::optional<int> count;

    SweepRange clamped(const Interval& limits) const {
        const auto clamp = [&limits](std::optional<double> end) { return end ? limits.clamp(*end) : end; };
        return {clamp(from), clamp(to), count};
    }

    bool operator==(const SweepRange&) const = default;
};

} // namespace fitlab
