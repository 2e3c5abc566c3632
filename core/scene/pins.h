#pragma once

// Models that are kept beside the present one.

#include "core/scene/scene.h"

namespace fitlab {

/// Pins the scene's model with these changes, written KEY=VALUE,KEY=VALUE. Throws InputError.
void pinFromText(Scene& scene, const QString& changes);

/// The model's name, followed by the settings in which it differs from any other in the scene that has the same name.
Phrase distinctName(const Model& model, const Scene& scene, bool withLoss = false);

} // namespace fitlab
