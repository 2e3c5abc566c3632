#include "app/tables/table_options.h"

#include "core/io/table_file.h"
#include "core/support/tr.h"

namespace fitlab {

QList<QCommandLineOption> tableOptionList() {
    return {{"data", {}, "file"}, {"x", {}, "column"}, {"y", {}, "column"}};
}

QString tableUsage() {
    return Tr::tr("  --data FILE       use a table, with --x COLUMN (may repeat) and --y COLUMN\n");
}

TableOptions readTableOptions(const QCommandLineParser& parser) {
    return {parser.value("data"), parser.values("x"), parser.value("y")};
}

Table loadTable(const TableOptions& options, QStringList& warnings) {
    Monitor monitor;
    const TableFile file = readTableFile(options.path, monitor);
    ImportedTable imported = importColumns(file, chooseColumns(file, options.inputs, options.target));
    if (!imported.warning.isEmpty())
        warnings << imported.warning;
    return std::move(imported.table);
}

} // namespace fitlab
