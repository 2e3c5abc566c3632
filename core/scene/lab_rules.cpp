#include "core/scene/lab_rules.h"

#include "core/scene/rules.h"

namespace fitlab {

bool uses(const Scene& scene, Shared group) {
    using enum Shared;
    const auto anyOf = [group](auto... groups) { return ((group == groups) || ...); };
    if (classifies(scene) && anyOf(Curve, SampleSize, Noise, Loss))
        return false;
    switch (scene.lab) {
    case LabId::Fit: return !scene.elephant.shown;
    case LabId::Descent: return !anyOf(Sweep, Loss);
    case LabId::LearningCurves: return group != Sweep;
    case LabId::Surfaces: return anyOf(SampleSize, Noise, Table, Basis, Degree, Penalty, Loss);
    case LabId::IrrelevantFeatures: return group == Penalty;
    case LabId::HighDimensions: return group == Degree && scene.experiments.dimensions.view == DimensionsView::Terms;
    case LabId::Ratings:
    case LabId::Coincidence: return false;
    default: return true;
    }
}

} // namespace fitlab
