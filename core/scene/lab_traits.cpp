#include "core/scene/lab_traits.h"

namespace fitlab {

bool uses(const Scene& scene, Shared group) {
    using enum Shared;
    const auto anyOf = [group](auto... groups) { return ((group == groups) || ...); };
    switch (scene.lab) {
    case LabId::LearningCurves: return group != Sweep;
    case LabId::Surfaces: return anyOf(SampleSize, Noise, Table, Basis, Degree, Penalty, Loss);
    case LabId::IrrelevantFeatures: return group == Penalty;
    case LabId::HighDimensions: return group == Degree;
    case LabId::Ratings:
    case LabId::Coincidence: return false;
    default: return true;
    }
}

} // namespace fitlab
