#include "core/formats/tables/label_inputs.h"

#include "core/data/input_columns.h"

namespace fitlab {

QStringList sortLabels(Table& table, qsizetype column, const QStringList& labels) {
    const auto cellAt = [&](qsizetype row) -> double& { return table.cells[row * table.columnCount() + column]; };
    std::vector<bool> inUse(labels.size());
    for (qsizetype row = 0; row < table.rowCount(); ++row)
        inUse[qRound(cellAt(row))] = true;
    QStringList sorted;
    for (qsizetype label = 0; label < labels.size(); ++label) {
        if (inUse[label])
            sorted << labels[label];
    }
    sorted.sort();
    std::vector<double> places;
    for (const QString& label : labels)
        places.push_back(static_cast<double>(sorted.indexOf(label)));
    for (qsizetype row = 0; row < table.rowCount(); ++row)
        cellAt(row) = places[qRound(cellAt(row))];
    return sorted;
}

void expandLabels(Table& table, const LabelsByInput& labels) {
    if (labels.empty())
        return;
    const Table narrow = std::exchange(table, Table{table.name, {}, table.targetName, {}, {}, table.labels});
    for (qsizetype column = 0; column < narrow.columnCount(); ++column) {
        if (narrow.timelines.contains(column))
            table.timelines[table.inputNames.size()] = narrow.timelines.at(column);
        if (labels.contains(column)) {
            table.labelledInputs.push_back({narrow.inputNames[column], labels.at(column), table.inputNames.size()});
            for (const QString& label : labels.at(column).mid(1))
                table.inputNames << narrow.inputNames[column] + '=' + label;
        } else if (column < narrow.inputNames.size()) {
            table.inputNames << narrow.inputNames[column];
        }
    }
    const std::vector<InputColumn> columns = inputColumnsOf(table);
    table.cells.resize(narrow.rowCount() * table.columnCount());
    for (qsizetype row = 0; row < narrow.rowCount(); ++row) {
        const double* from = &narrow.cells[row * narrow.columnCount()];
        double* to = &table.cells[row * table.columnCount()];
        for (const InputColumn& column : columns)
            column.set(to, *from++);
        to[table.columnCount() - 1] = *from;
    }
}

} // namespace fitlab
