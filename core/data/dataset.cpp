#include "core/data/dataset.h"

#include "core/data/table_split.h"
#include "core/models/basis.h"
#include "core/support/bidi_text.h"
#include "core/support/resource_words.h"
#include "core/support/tr.h"

namespace fitlab {

void requireSuited(const Model& model, const Dataset& data) {
    if (!model.basis->requireSuited || !model.basis->objectionTo(data.inputCount()).isEmpty())
        return;
    Matrix x(data.train.size() + data.test.size() + (data.ranges.empty() ? 0 : 2), data.inputCount());
    x.topRows(data.train.size()) = data.train.x;
    x.middleRows(data.train.size(), data.test.size()) = data.test.x;
    for (Index input = 0; input < std::ssize(data.ranges); ++input)
        x.col(input).tail(2) << data.ranges[input].low, data.ranges[input].high;
    model.basis->requireSuited(model, x);
}

Sample sampleOf(const Table& table) {
    using Rows = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
    const Eigen::Map<const Rows> cells(table.cells.data(), table.rowCount(), table.columnCount());
    return {cells.leftCols(cells.cols() - 1), cells.rightCols(1)};
}

Dataset splitTable(const DataOptions& data, std::int64_t seed) {
    const Table& table = *data.table;
    if (table.rowCount() == 0)
        throw InputError(Tr::tr("The table has no rows yet."));
    TableSplit split(data, seed);
    if (!split.objection.isEmpty())
        throw SplitError(split.objection);
    Dataset dataset;
    const Sample all = sampleOf(table);
    dataset.train = all.subset(split.training);
    dataset.test = all.subset(split.test);
    dataset.tableRows = std::move(split.training);
    if (split.trainingUnits.unit() != Unit::Row)
        dataset.dependentUnits = split.trainingUnits;
    dataset.inputNames = shownInputNames(table);
    dataset.targetName = shownName(table, table.targetName);
    dataset.labelledInputs = table.labelledInputs;
    dataset.timelines = table.timelines;
    for (auto& [column, timeline] : dataset.timelines)
        timeline.name = tableWords(table.name, timeline.name);
    for (LabelledInput& column : dataset.labelledInputs) {
        column.name = isolated(column.name);
        column.labels = isolated(column.labels);
        dataset.labelGroups.resize(table.inputNames.size());
        std::fill(dataset.labelGroups.begin() + column.first, dataset.labelGroups.begin() + column.end(),
                  static_cast<int>(column.end()));
    }
    dataset.seed = seed;
    return dataset;
}

Dataset Dataset::subset(std::span<const Index> rows) const {
    Dataset part = *this;
    part.train = train.subset(rows);
    if (dependentUnits)
        part.dependentUnits = dependentUnits->subset(rows);
    if (!tableRows.empty()) {
        part.tableRows.resize(rows.size());
        std::ranges::transform(rows, part.tableRows.begin(), [this](Index row) { return tableRows[row]; });
    }
    return part;
}

Interval Dataset::rangeOf(Index input) const {
    Interval all = ranges.empty() ? Interval::around(test.x.col(input)) : ranges[input];
    all.include(Interval::around(train.x.col(input)));
    return all;
}

Interval Dataset::span() const {
    const Interval all = rangeOf(0);
    const double margin = all.width() == 0 ? std::max(1.0, 1e-3 * std::abs(all.low)) : 0;
    return {all.low - margin, all.high + margin};
}

Dataset makeDataset(const DataOptions& data, std::int64_t seed) {
    if (data.table && !data.table->labels.empty())
        throw InputError(
            Tr::tr("The target “%1” holds labels such as “%2”, not numbers. Classify it, or choose another column.")
                .arg(tableWords(data.table->name, data.table->targetName), data.table->labels.front()));
    if (data.table)
        return splitTable(data, seed);
    const auto process = std::make_shared<const Process>(data, seed);
    return {.train = data.points ? sampleOf(*data.points) : process->draw(data.n, data.spacing, trainingStreams, 0),
            .test = process->draw(syntheticTestSize, Spacing::Random, testStreams, 0),
            .ranges = process->ranges(),
            .noiseFloor = process->noiseVariance(),
            .inputNames = data.showsHiddenInput() ? QStringList{"x", "v"} : QStringList{"x"},
            .targetName = "y",
            .tableRows = {},
            .seed = seed,
            .process = process,
            .truth = [process](const MatrixView& x) { return process->truth(x); },
            .draw =
                [process](Index rows, std::int64_t replicate) {
                    return process->draw(rows, replicate == 0 ? process->options().spacing : Spacing::Random,
                                         trainingStreams, replicate);
                },
            .isEdited = data.points != nullptr};
}

} // namespace fitlab
