#pragma once

#include "core/labs/lab.h"

namespace fitlab {

/// Something that a lab must have in the place of what the scene has. Visiting the lab does not make the change.
struct Need {
    QString headline;
    QString explanation;
    LabAction offer;
};

/// A penalty or a loss that the lab can work with.
std::optional<Need> objectiveNeededBy(const Scene& scene);

/// That, or else data or a basis that it can work with.
std::optional<Need> neededBy(const Scene& scene, Evaluation& run);

} // namespace fitlab
