#include "app/tables/table_options.h"

#include "core/formats/tables/table_import.h"
#include "core/support/tr.h"

namespace fitlab {

QList<QCommandLineOption> tableOptionList() {
    QList<QCommandLineOption> options;
    for (const char* name : {"data", "x", "y", "separator", "decimal", "header", "date-order", "encoding"})
        options << QCommandLineOption(name, {}, "value");
    return options;
}

QString tableUsage() {
    return Tr::tr(R"(Tables. What is not given is found from the file.
  --data FILE       use a table, with --x COLUMN (may repeat) and --y COLUMN
  --separator S     comma, semicolon, tab, bar, space or aligned
  --decimal MARK    point or comma
  --header LINE     the line that names the columns, or none
  --date-order O    dmy or mdy, for dates such as 03/04/2025
  --encoding NAME   such as windows-1252; otherwise UTF-8, or what a byte-order mark says
)");
}

TableOptions readTableOptions(const QCommandLineParser& parser) {
    const auto given = [&parser](const char* name, auto read) {
        return parser.isSet(name) ? std::optional(read(parser.value(name))) : std::nullopt;
    };
    return {parser.value("data"),
            parser.values("x"),
            parser.value("y"),
            {given("separator", separatorNamed), given("decimal", decimalMarkNamed), given("header", headerLineNamed),
             given("date-order", dateOrderNamed), parser.value("encoding")}};
}

Table loadTable(const TableOptions& options, QStringList& warnings) {
    Monitor monitor;
    const TableFile file = readTableFile({options.path}, options.dialect, monitor);
    ImportedTable imported = importColumns(file, chooseColumns(file, options.inputs, options.target), monitor);
    warnings << imported.notes.warnings(options.path);
    return std::move(imported.table);
}

} // namespace fitlab
