#pragma once

#include "core/models/hyperparameter.h"
#include "core/models/model.h"
#include "core/models/sweep.h"

namespace fitlab {

struct Dataset;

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

/// The model along one of its hyperparameters. A range that is chosen here includes the model's own value, unless that
/// is a λ beyond all that matter on a table. Without a
/// count, there are `perDecade` steps in each power of ten, or as many as an error curve needs when that is 0.
Sweep sweepOver(const Hyperparameter& hyperparameter, const Model& model, const Dataset& data,
                const SweepRange& range = {}, int perDecade = 0);

} // namespace fitlab
