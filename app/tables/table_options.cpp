#include "app/tables/table_options.h"

#include "core/formats/tables/table_import.h"
#include "core/formats/tables/table_origin.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

ColumnChoice withGroup(ColumnChoice choice, const TableFile& file, const std::optional<QString>& group) {
    if (group)
        choice.group = group->isEmpty() ? std::nullopt : std::optional(columnNamed(file, *group));
    return choice;
}

} // namespace

QList<QCommandLineOption> tableOptionList() {
    QList<QCommandLineOption> options;
    for (const char* name :
         {"data", "x", "y", "separator", "decimal", "header", "date-order", "encoding", "sheet", "missing", "column"})
        options << QCommandLineOption(name, {}, "value");
    return options << QCommandLineOption("group", {}, "value") << QCommandLineOption("hidden-rows");
}

QString tableUsage() {
    return Tr::tr(R"(Tables. What is not given is found from the file.
  --data FILE       use a text file, .xlsx or .ods, with --x COLUMN (may repeat) and --y COLUMN
  --x, --y          a column, or a formula of columns such as 'log(price)' or 'TV*Radio';
                    without --data: other columns of the scene’s own table
  --group COLUMN    keep rows with the same value on one side of the split, and in one fold
  --sheet NAME      a workbook’s sheet, by name or by number; otherwise the one that was open
  --hidden-rows     also read a sheet’s hidden and filtered rows
  --column N=KIND   read the column N as number, date, hours (h:mm), overnight (hours that pass
                    midnight), minutes (m:ss), labels or labels:BASE; may repeat
  --missing VALUE   a cell that means “no value”, such as -999; may repeat
  --separator S     comma, semicolon, tab, bar, space or aligned
  --decimal MARK    point or comma
  --header LINE     the line that names the columns, or none
  --date-order O    dmy, mdy or ymd, for dates such as 03/04/2025
  --encoding NAME   such as windows-1252; otherwise it is detected
)");
}

TableOptions readTableOptions(const QCommandLineParser& parser) {
    const auto given = [&parser](const char* name, auto read) {
        return parser.isSet(name) ? std::optional(read(parser.value(name))) : std::nullopt;
    };
    std::vector<ColumnDeclaration> columns;
    std::ranges::transform(parser.values("column"), std::back_inserter(columns), columnDeclaredBy);
    return {parser.value("data"),
            parser.values("x"),
            parser.value("y"),
            {given("separator", separatorNamed), given("decimal", decimalMarkNamed), given("header", headerLineNamed),
             given("date-order", dateOrderNamed), parser.value("encoding"), parser.value("sheet"),
             parser.values("missing"), columns, parser.isSet("hidden-rows")},
            given("group", [](const QString& name) { return name; })};
}

Table loadTable(const TableOptions& options, QStringList& warnings) {
    Monitor monitor;
    const TableFile file = readTableFile({options.path}, options.dialect, monitor);
    const ColumnChoice choice = chooseColumns(file, options.inputs, options.target);
    ImportedTable imported = importColumns(file, withGroup(choice, file, options.group), monitor);
    warnings << imported.notes.warnings(options.path);
    return std::move(imported.table);
}

Table reloadTable(const Table& table, const TableOptions& options, QStringList& warnings) {
    const TableOrigin origin = originOf(table);
    Dialect dialect = options.dialect;
    if (!dialect.sheet.isEmpty() || !dialect.encoding.isEmpty() || dialect.withHiddenRows)
        throw InputError(Tr::tr("--sheet, --hidden-rows and --encoding need --data FILE."));
    const auto keep = [](auto& given, const auto& before) { given = given ? given : before; };
    keep(dialect.separator, origin.dialect.separator);
    keep(dialect.decimal, origin.dialect.decimal);
    keep(dialect.headerLine, origin.dialect.headerLine);
    keep(dialect.dateOrder, origin.dialect.dateOrder);
    dialect.missing << origin.dialect.missing;
    // Another header gives the columns other names.
    if (dialect.headerLine == origin.dialect.headerLine) {
        std::vector<ColumnDeclaration> columns = origin.dialect.columns;
        std::erase_if(columns, [&dialect](const ColumnDeclaration& earlier) {
            return std::ranges::count(dialect.columns, earlier.name, &ColumnDeclaration::name) > 0;
        });
        dialect.columns.insert(dialect.columns.begin(), columns.begin(), columns.end());
    }
    Monitor monitor;
    const TableFile file = readTableFile({table.name, origin.text}, dialect, monitor);
    ColumnChoice choice = chooseColumns(file, options.inputs, options.target, origin.choice);
    choice.group = origin.choice.group;
    ImportedTable imported = importColumns(file, withGroup(choice, file, options.group), monitor);
    if (table.origin && !table.rowIds.empty())
        warnings << Tr::tr("%1: the rows are read again, without the edits that were made to them.").arg(table.name);
    warnings << imported.notes.warnings(table.name);
    return std::move(imported.table);
}

} // namespace fitlab
