#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace fitlab {

struct Scene;

enum class Task { Regression, Classification };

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
    TestPoints,
    Probe,
};

/// What the rules of a scene need to know of a lab. `Lab` adds the rest.
struct LabRules {
    QString id;
    QString title;
    std::function<bool(const Scene&, Shared)> uses;
    /// Unset for a lab that does whichever the scene asks for.
    std::optional<Task> task = Task::Regression;
    /// For a lab that draws data of its own kind, with just this many inputs.
    std::optional<int> inputs{};
    /// Whether it follows a gradient: of squared loss, or of the logistic loss of two classes.
    bool descends = false;
    /// The id of the hyperparameter that it always sweeps, if the student cannot choose.
    QString sweptHyperparameter{};
    /// Why the penalties that count are not offered in it, if they are not.
    QString objectionToCounts{};
    /// The degree that makes its point, for a student who has not chosen a model yet. Unset for the default.
    std::optional<int> openingDegree{};
    /// Brings its own options into line after any edit, in whichever lab.
    void (*reconcile)(const Scene& before, Scene&) = nullptr;
};

/// In the order in which they are offered. The list itself is in labs/catalogue.cpp.
const std::vector<const LabRules*>& labRules();

/// For LabRules::uses.
inline auto sharing(std::vector<Shared> groups) {
    return [groups = std::move(groups)](const Scene&, Shared group) { return std::ranges::count(groups, group) > 0; };
}

inline auto sharingAllBut(std::vector<Shared> groups) {
    return std::not_fn(sharing(std::move(groups)));
}

} // namespace fitlab
