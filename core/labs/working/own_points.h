#pragma once

#include "core/scene/scene.h"

namespace fitlab {

/// A line on an empty table of the student's own, in the unscaled numbers that homework has.
Scene ownPointsScene();

} // namespace fitlab
