#pragma once

// Changes that the window makes to a scene.

#include "core/scene/lab_rules.h"
#include "core/scene/scene.h"

#include <functional>

namespace fitlab {

using Edit = std::function<void(Scene&)>;

/// Sets one of a lab's own options.
template <class Options, class Value>
Edit choosing(Value Options::* option, std::type_identity_t<Value> value) {
    return [=](Scene& scene) { scene.own<Options>().*option = value; };
}

/// The scene after an edit, with the parameters that depend on the edited ones brought into line: a degree that the
/// new basis cannot have, a sweep's bounds for another quantity, points placed on data that has been drawn again.
/// Throws InputError when the result is not valid.
Scene edited(const Scene& before, const Edit& edit);

/// Moves to a lab. A model that the student has chosen stays as it is.
void enterLab(Scene& scene, const LabRules* lab);

void drawNewData(Scene& scene);
void useTable(Scene& scene, std::shared_ptr<const Table> table);

/// Keeps the present model for comparison. The oldest pin makes room when there are too many.
void pinFit(Scene& scene);

} // namespace fitlab
