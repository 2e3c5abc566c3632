#pragma once

#include "core/data/data_options.h"
#include "core/models/classifying.h"
#include "core/models/model.h"
#include "core/resampling/sweep_range.h"
#include "core/scene/lab_rules.h"
#include "core/scene/own_options.h"

#include <memory>
#include <optional>

namespace fitlab {

struct SweepOptions {
    /// Stands for any hyperparameter with its id. Null leaves the choice to the model.
    const Hyperparameter* over = nullptr;
    SweepRange range{};

    bool operator==(const SweepOptions&) const = default;
};

struct ClassifierOptions {
    ClassifierKind kind = ClassifierKind::Logistic;
    ClassMeasure measure = ClassMeasure::Mistakes;
    /// The class that painting adds, from 0.
    int brush = 0;

    bool operator==(const ClassifierOptions&) const = default;
};

struct ShowOptions {
    bool truth = true;
    bool test = true;
    std::optional<double> probeX;

    bool operator==(const ShowOptions&) const = default;
};

inline constexpr int maxPins = 6;

/// Everything that the window shows follows from this value. It is cheap to copy.
struct Scene {
    QString title;
    QString caption;
    const LabRules* lab = labRules().front();
    std::int64_t seed = 2;
    DataOptions data;
    Model model;
    /// Set while the model is one that a lab opened on in the place of the default, which comes back on leaving.
    bool modelIsLabDefault = false;
    /// Models kept for comparison, and refitted whenever the data changes.
    std::vector<Model> pins;
    SweepOptions sweep;
    Task task = Task::Regression;
    ClassOptions classes;
    ClassifierOptions classifier;
    ShowOptions show;
    /// A curve that a student has drawn as a prediction, in ascending order of x.
    PointList sketch;
    OwnOptions ofLabs;

    /// Options that belong to one lab.
    template <class Options>
    const Options& own() const {
        return ofLabs.get<Options>();
    }
    template <class Options>
    Options& own() {
        return ofLabs.get<Options>();
    }

    bool operator==(const Scene&) const = default;
};

} // namespace fitlab
