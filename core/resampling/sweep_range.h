#pragma once

#include "core/data/dataset.h"

namespace fitlab {

/// A family of models that differ in one parameter.
struct Sweep {
    /// The swept parameter is held at its first value, so that moving it leaves the sweep equal.
    Model model;
    Swept over = Swept::Degree;
    std::vector<double> values;
    /// Set when the models are classifiers.
    std::optional<Classifying> classes{};

    Index size() const { return std::ssize(values); }
    Model modelAt(Index step) const;

    bool operator==(const Sweep&) const = default;
};

/// The scene's sweep, with what it leaves open chosen to suit the model and the data.
Sweep sweepOf(const Scene& scene, const Dataset& data);

/// A sweep with this one model in it.
Sweep sweepOf(const Model& model, std::optional<Classifying> classes = {});

/// Whether a step toward larger values makes the model more flexible. Only λ works the other way.
inline bool growsMoreFlexible(Swept over) {
    return over != Swept::Lambda;
}

} // namespace fitlab
