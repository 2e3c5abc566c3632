#pragma once

#include "core/models/hyperparameter.h"
#include "core/support/index.h"

namespace fitlab {

/// A family of models that differ in one number.
struct Sweep {
    /// The swept number is held at its first value, so that moving it leaves the sweep equal.
    Model model;
    /// Null for a sweep of the one model.
    const Hyperparameter* over = nullptr;
    std::vector<double> values{0};

    Index size() const { return std::ssize(values); }
    Model modelAt(Index step) const { return over ? over->withValue(values[step], model) : model; }
    bool turns(const decltype(Hyperparameter::setting)& setting) const { return over && over->setting == setting; }

    bool operator==(const Sweep&) const = default;
};

} // namespace fitlab
