#pragma once

// In the window a step is seen only after the questions before it are answered. On paper all are seen at once.

#include "core/lessons/staging.h"

namespace fitlab {

/// The bare plots of the step at `index`, from the `report` of its `scene`, without what would answer its own question
/// or another. Nothing if no plot is left.
std::optional<Report> withoutSpoilers(const Lesson& lesson, std::size_t index, const Scene& scene, Report report);

} // namespace fitlab
