#pragma once

#include "core/scene/scene.h"

namespace fitlab {

/// The groups of parameters that several labs share.
enum class Shared {
    /// The function of one input, and where its inputs lie.
    Curve,
    /// The number of synthetic points.
    SampleSize,
    Noise,
    /// An imported table, in the place of synthetic data.
    Table,
    /// The basis, its own parameters and the scaling.
    Basis,
    /// The degree, even without a basis.
    Degree,
    Penalty,
    Loss,
    Sweep,
};

/// Whether the scene's lab reads these parameters.
bool uses(const Scene& scene, Shared group);

} // namespace fitlab
