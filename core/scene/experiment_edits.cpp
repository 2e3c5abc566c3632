#include "core/scene/experiment_edits.h"

namespace fitlab {

void enterExperiment(Scene& scene) {
    if (scene.lab != LabId::Surfaces)
        return;
    Model& model = scene.model;
    // With two inputs, degree 5 already has 21 terms.
    if (model.degree > 4)
        model.degree = 2;
    const auto misfits = [](const auto& centre) { return centre.size() != 2; };
    if (model.centres == Centres::Manual && std::ranges::any_of(model.manualCentres, misfits))
        model.centres = Centres::Data;
}

} // namespace fitlab
