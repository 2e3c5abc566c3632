#include "core/formats/tables/table_origin.h"

#include "core/data/input_columns.h"
#include "core/formats/tables/sheet_text.h"

namespace fitlab {

std::shared_ptr<const TableOrigin> keptOrigin(const TableFile& file, const ColumnChoice& choice) {
    if (file.original.size() > maxOriginBytes)
        return nullptr;
    TableOrigin origin{file.original, file.dialect, choice};
    origin.dialect.encoding = origin.dialect.sheet = QString();
    origin.dialect.withHiddenRows = false;
    return std::make_shared<const TableOrigin>(std::move(origin));
}

TableOrigin originOf(const Table& table) {
    if (table.origin)
        return *table.origin;
    std::vector<InputColumn> columns = inputColumnsOf(table);
    const qsizetype inputs = std::ssize(columns);
    TableOrigin origin{{}, {Separator::Comma, DecimalMark::Point, 1}, {{}, inputs}};
    SheetText sheet;
    for (qsizetype place = 0; place < inputs; ++place) {
        origin.choice.inputs.push_back(place);
        sheet.add(place, textAsCsv(columns[place].name.toStdString()));
    }
    sheet.add(inputs, textAsCsv(table.targetName.toStdString()));
    // The groups need a column, unless they are the values of an input.
    const qsizetype named = std::ranges::find(columns, table.groupName, &InputColumn::name) - columns.begin();
    if (!table.groups.empty())
        origin.choice.group = named < inputs ? named : inputs + 1;
    const bool listsGroups = origin.choice.group > inputs;
    if (listsGroups)
        sheet.add(inputs + 1, textAsCsv(table.groupName.toStdString()));
    sheet.endRow(0);
    // Labels such as 2 or NA stay labels, and the base stays first.
    std::vector<InputColumn> all = columns;
    all.push_back({table.targetName, 0, table.labels});
    for (qsizetype place = 0; place <= inputs; ++place) {
        const InputColumn& column = all[place];
        const bool isUnique = std::ranges::count(all, column.name, &InputColumn::name) == 1 && !column.name.isEmpty();
        if (!column.labels.empty())
            origin.dialect.columns.push_back(
                {isUnique ? column.name : QString::number(place + 1), ColumnKind::Labels, column.labels.front()});
    }
    const auto cellOf = [](double value, const QStringList& labels) {
        return labels.empty() ? numberAsCsv(value) : textAsCsv(labels[qRound(value)].toStdString());
    };
    for (qsizetype row = 0; row < table.rowCount(); ++row) {
        const double* cells = &table.cells[row * table.columnCount()];
        for (qsizetype place = 0; place < inputs; ++place)
            sheet.add(place, cellOf(columns[place].valueIn(cells), columns[place].labels));
        sheet.add(inputs, cellOf(cells[table.columnCount() - 1], table.labels));
        if (listsGroups)
            sheet.add(inputs + 1,
                      numberAsCsv(static_cast<double>(table.groups[row] == Table::noGroup ? table.rowCount() + row
                                                                                          : table.groups[row])));
        sheet.endRow(row + 1);
    }
    origin.text = sheet.text();
    return origin;
}

} // namespace fitlab
