#include "core/data/dataset.h"

#include "core/models/basis.h"
#include "core/support/bidi_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

/// Each row draws a lot that depends on the seed and its own id alone, and the lowest lots are held out.
std::vector<bool> heldOutRows(const Table& table, double testFraction, std::int64_t seed) {
    std::vector<std::pair<std::uint64_t, Index>> lots;
    for (Index row = 0; row < table.rowCount(); ++row) {
        if (table.rowId(row) != Table::addedRow)
            lots.emplace_back(mixedBits(seed, Purpose::TableSplit, table.rowId(row)), row);
    }
    const int count = testRowCount(table, testFraction);
    std::ranges::nth_element(lots, lots.begin() + count);
    std::vector<bool> heldOut(table.rowCount());
    for (int i = 0; i < count; ++i)
        heldOut[lots[i].second] = true;
    return heldOut;
}

} // namespace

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

Dataset splitTable(const Table& table, double testFraction, std::int64_t seed) {
    if (table.rowCount() == 0)
        throw InputError(Tr::tr("The table has no rows yet."));
    Dataset dataset;
    const std::vector<bool> heldOut = heldOutRows(table, testFraction, seed);
    std::vector<Index> testRows;
    for (Index row = 0; row < table.rowCount(); ++row)
        (heldOut[row] ? testRows : dataset.tableRows).push_back(row);
    const Sample all = sampleOf(table);
    dataset.train = all.subset(dataset.tableRows);
    dataset.test = all.subset(testRows);
    dataset.inputNames = isolated(table.inputNames);
    dataset.targetName = isolated(table.targetName);
    dataset.labelledInputs = table.labelledInputs;
    dataset.timelines = table.timelines;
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
                .arg(data.table->targetName, data.table->labels.front()));
    if (data.table)
        return splitTable(*data.table, data.testFraction, seed);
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
