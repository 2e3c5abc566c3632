#pragma once

#include "core/labs/shared_steps.h"
#include "core/labs/surfaces/surface_data.h"

namespace fitlab {

inline constexpr Interval azimuthRange{-180, 180};
/// A surface is never seen from below, which its drawing order relies on.
inline constexpr Interval elevationRange{0, 90};

struct SurfaceOptions {
    Landscape truth = Landscape::Bowl;
    /// Where the viewer stands, in degrees: around the upright axis, and above the floor.
    double azimuth = 30;
    double elevation = 24;
    bool besidePlane = false;
    bool residuals = true;

    bool operator==(const SurfaceOptions&) const = default;
};

Lab surfacesLab();
Presentation surfacePresentation();

} // namespace fitlab
