#pragma once

// A slider's sweep, as a scene for each frame of an animation.

#include "core/scene/scene.h"

namespace fitlab {

inline constexpr int maxFrames = 500;

struct FramePlan {
    /// A number parameter that has a slider.
    QString key;
    double from = 0;
    double to = 0;
    int count = 0;
};

/// The whole of the parameter's slider. This and the next throw InputError.
FramePlan wholeSweepOf(const Scene& scene, const QString& key);

/// Reads KEY, KEY=FROM:TO or KEY=FROM:TO:COUNT.
FramePlan framePlanFromText(const Scene& scene, const QString& text);

/// Values are spaced as on the slider, and a whole number comes only once. Throws InputError for a value that the
/// parameter cannot have.
std::vector<Scene> framesOf(const Scene& scene, const FramePlan& plan);

/// "fit.png" and 0 give "fit-001.png".
QString framePath(const QString& path, qsizetype frame);

} // namespace fitlab
