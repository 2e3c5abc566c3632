#pragma once

#include "core/models/sample.h"
#include "core/numerics/feature_map.h"
#include "core/scene/scene.h"

namespace fitlab {

/// What makes a task one of classification.
struct Classifying {
    /// Sorted. A target of k means the k-th of these.
    QStringList names;
    ClassifierKind kind = ClassifierKind::Logistic;
    ClassMeasure measure = ClassMeasure::Mistakes;
    bool numericLabels = false;

    /// Logistic regression for all the classes at once.
    ClassifierKind jointKind() const { return names.size() > 2 ? ClassifierKind::Softmax : ClassifierKind::Logistic; }

    bool operator==(const Classifying&) const = default;
};

struct Dataset {
    Sample train;
    Sample test;
    /// The scene's own input ranges. A table has none: each fit learns them from its own rows.
    std::vector<Interval> ranges;
    /// σ², where the process is known.
    std::optional<double> noiseFloor;
    QStringList inputNames;
    QString targetName;
    /// For a table, the row that each training example came from.
    std::vector<Index> tableRows;
    std::optional<Classifying> classes{};

    Index inputCount() const { return train.x.cols(); }
    TrainingInputs inputsOf(const Sample& sample) const { return {sample.x, ranges}; }
    /// Where an input has data or could have.
    Interval rangeOf(Index input) const;
    /// The first input's range, with some width even when it is constant.
    Interval span() const;
};

Sample sampleOf(const Table& table);
Dataset splitTable(const Table& table, double testFraction, std::int64_t seed);

/// The data as numbers to predict. Throws InputError for a table of labels.
Dataset makeDataset(const DataOptions& data, std::int64_t seed);

} // namespace fitlab
