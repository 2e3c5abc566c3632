#pragma once

#include "core/analysis/sample.h"
#include "core/numerics/feature_map.h"
#include "core/scene/scene.h"

namespace fitlab {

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

    Index inputCount() const { return train.x.cols(); }
    TrainingInputs inputsOf(const Sample& sample) const { return {sample.x, ranges}; }
    /// Where the first input has data or could have.
    Interval span() const;
};

Dataset makeDataset(const DataOptions& data, std::int64_t seed);

} // namespace fitlab
