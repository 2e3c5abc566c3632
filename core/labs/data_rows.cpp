#include "core/labs/data_rows.h"

#include "core/data/dataset.h"
#include "core/labs/lab.h"
#include "core/scene/lab_rules.h"
#include "core/scene/rules.h"

namespace fitlab {
namespace {

DataRows importedRows(const std::shared_ptr<const Table>& table, const Dataset& data) {
    DataRows rows{table, table->labels, std::vector<bool>(table->rowCount(), true), true};
    for (const Index row : data.tableRows)
        rows.heldOut[row] = false;
    return rows;
}

DataRows syntheticRows(const DataOptions& source, const Dataset& data) {
    auto table = std::make_shared<Table>();
    table->inputNames = data.inputNames;
    table->targetName = data.targetName;
    for (Index row = 0; row < data.train.size(); ++row) {
        table->cells.insert(table->cells.end(), data.train.x.row(row).begin(), data.train.x.row(row).end());
        table->cells.push_back(data.train.y(row));
    }
    // Edited points have no hidden input.
    return {table, data.classes ? data.classes->names : QStringList(), {}, data.classes || !source.showsHiddenInput()};
}

DataRows rowsOf(const DataOptions& source, const Dataset& data) {
    DataRows rows = source.table ? importedRows(source.table, data) : syntheticRows(source, data);
    rows.editable = rows.editable && std::ssize(rows.table->cells) <= maxEditableCells;
    return rows;
}

} // namespace

double DataRows::cell(qsizetype row, qsizetype column) const {
    return isHidden(row) ? undefined : table->cells[row * table->columnCount() + column];
}

std::shared_ptr<const DataRows> dataRowsOf(const Scene& scene, Evaluation& run) {
    if (!uses(scene, Shared::Table) || (scene.lab->inputs && !scene.data.table))
        return nullptr;
    return run.cached<rowsOf>(scene.data, labOf(scene).dataset(scene, run));
}

} // namespace fitlab
