#pragma once

#include "core/data/process.h"
#include "core/data/row_units.h"
#include "core/models/classifying.h"
#include "core/models/regression_learner.h"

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
    /// From which its subsets, folds and resamples follow.
    std::int64_t seed = 0;
    /// Set for a synthetic curve.
    std::shared_ptr<const Process> process{};
    /// For synthetic numbers: the mean of y at each row of inputs.
    std::function<Vector(const MatrixView& x)> truth{};
    /// For synthetic classes: the logarithm of each class's true probability, among the training or the test rows.
    std::function<Matrix(const MatrixView& x, bool training)> trueScores{};
    /// For synthetic data: replicate 0 is what the scene would train on with this many rows, and the others are new
    /// rows.
    std::function<Sample(Index rows, std::int64_t replicate)> draw{};
    /// Whether synthetic training rows have been changed by hand.
    bool isEdited = false;
    std::optional<Classifying> classes{};
    std::shared_ptr<const Learner> learner = std::make_shared<RegressionLearner>();
    /// As in Table.
    std::vector<LabelledInput> labelledInputs{};
    std::map<qsizetype, Timeline> timelines{};
    /// For TrainingInputs.
    std::vector<int> labelGroups{};
    /// Set where the training rows come in groups or in time.
    std::optional<RowUnits> dependentUnits{};

    /// How the training rows may be divided.
    RowUnits units() const { return dependentUnits.value_or(RowUnits(train.size())); }
    Unit unit() const { return units().unit(); }
    /// With only these of its training rows.
    Dataset subset(std::span<const Index> rows) const;
    bool knowsTruth() const { return truth || trueScores; }
    Index inputCount() const { return train.x.cols(); }
    TrainingInputs inputsOf(const Sample& sample) const {
        return {sample.x,
                ranges,
                labelGroups,
                {sample.y.data(), static_cast<std::size_t>(sample.size())},
                classes.has_value()};
    }
    /// Every model of the sweep, trained on these rows.
    SharedPredictor learn(const Sweep& sweep, const Sample& rows, Monitor& monitor) const {
        return learner->learnAlong(sweep, inputsOf(rows), rows.y, monitor);
    }
    DataShape shape() const {
        return {train.size(), inputCount(), span().width(), varianceOf(train.y), classes.has_value()};
    }
    /// Where an input has data or could have.
    Interval rangeOf(Index input) const;
    /// The first input's range, with some width even when it is constant.
    Interval span() const;
};

/// Throws InputError when the model's settings do not suit some row, or some place where synthetic rows can lie.
void requireSuited(const Model& model, const Dataset& data);

Sample sampleOf(const Table& table);
/// Of the options' table. Throws SplitError.
Dataset splitTable(const DataOptions& data, std::int64_t seed);

/// The data as numbers to predict. Throws InputError for a table of labels.
Dataset makeDataset(const DataOptions& data, std::int64_t seed);

/// The table, or else the synthetic classes: y holds each row's class, from 0, in the order of the sorted labels.
/// Throws InputError for a table whose target has too many values.
Dataset makeClassDataset(const DataOptions& source, const ClassOptions& synthetic, ClassifierKind kind,
                         ClassMeasure measure, std::int64_t seed);

} // namespace fitlab
