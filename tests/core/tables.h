#pragma once

#include "core/formats/tables/table_import.h"

namespace fitlab::test {

inline ImportedTable imported(const QByteArray& text, const QStringList& inputs = {}, const QString& target = {},
                              const Dialect& dialect = {}) {
    Monitor monitor;
    const TableFile file = readTableFile({"data.csv", text}, dialect, monitor);
    return importColumns(file, chooseColumns(file, inputs, target), monitor);
}

inline QString warningsOf(const ImportedTable& read) {
    return read.notes.warnings("data.csv").join('\n');
}

inline std::vector<double> cellsOf(const QByteArray& text, const Dialect& dialect = {}) {
    return imported(text, {}, {}, dialect).table.cells;
}

inline Table withoutOrigin(Table table) {
    table.origin.reset();
    return table;
}

} // namespace fitlab::test
