#include "core/labs/data_rows.h"

#include "core/labs/shared_steps.h"
#include "core/scene/lab_rules.h"

namespace fitlab {
namespace {

DataRows importedRows(const std::shared_ptr<const Table>& table, const Dataset& data) {
    DataRows rows{table, table->labels, std::vector<bool>(table->rowCount(), true), true};
    for (const Index row : data.tableRows)
        rows.heldOut[row] = false;
    return rows;
}

DataRows syntheticRows(const Scene& scene, const Dataset& data) {
    auto table = std::make_shared<Table>();
    table->inputNames = data.inputNames;
    table->targetName = data.targetName;
    for (Index row = 0; row < data.train.size(); ++row) {
        table->cells.insert(table->cells.end(), data.train.x.row(row).begin(), data.train.x.row(row).end());
        table->cells.push_back(data.train.y(row));
    }
    // Edited points have no hidden input.
    return {
        table, data.classes ? data.classes->names : QStringList(), {}, data.classes || !seesHiddenInput(scene.data)};
}

} // namespace

std::shared_ptr<const DataRows> dataRowsOf(const Scene& scene, Evaluation& run) {
    if (!uses(scene, Shared::Table) || (scene.lab == LabId::Surfaces && !scene.data.table))
        return nullptr;
    const SharedDataset data = datasetOf(scene, run);
    return run.remember(data, [&] {
        DataRows rows = scene.data.table ? importedRows(scene.data.table, *data) : syntheticRows(scene, *data);
        rows.editable = rows.editable && std::ssize(rows.table->cells) <= maxEditableCells;
        return rows;
    });
}

} // namespace fitlab
