#pragma once

#include "core/data/dataset.h"

namespace fitlab {

enum class Landscape { Plane, Bowl, Saddle, Hills };

/// The scene's table, or else points of the landscape at random places in [−1, 1]². Throws InputError for a table
/// that does not have two inputs.
Dataset makeSurfaceDataset(const DataOptions& data, Landscape landscape, std::int64_t seed);

} // namespace fitlab
