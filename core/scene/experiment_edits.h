#pragma once

#include "core/scene/scene.h"

namespace fitlab {

/// Suits the model to the scene's lab, where one that was made for a single input would hide the lab's point.
void enterExperiment(Scene& scene);

} // namespace fitlab
