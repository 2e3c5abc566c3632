#pragma once

#include "core/labs/lab.h"

namespace fitlab {

/// A penalty or a loss that the lab can work with.
std::optional<Need> objectiveNeededBy(const Scene& scene);

/// That, or else data or a basis that it can work with.
std::optional<Need> neededBy(const Scene& scene, Evaluation& run);

} // namespace fitlab
