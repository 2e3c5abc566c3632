#include "core/io/table_file.h"

#include "core/io/files.h"
#include "core/scene/bounds.h"
#include "core/support/input_error.h"
#include "core/support/interval.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QStringDecoder>
#include <csv.h>

#include <map>
#include <span>

namespace fitlab {
namespace {

/// How many of the rows that are left out are named one by one.
constexpr std::size_t namedRows = 5;

[[noreturn]] void refuseTable(const QString& path, const QString& cause) {
    throw InputError(QString("%1: %2").arg(path, cause));
}

/// Collects what libcsv finds. Its callbacks must not throw, so finished records wait here for the caller.
struct Records {
    QStringList open;
    std::vector<QStringList> finished;

    static void onCell(void* bytes, std::size_t length, void* self) {
        static_cast<Records*>(self)->open
            << QString::fromUtf8(static_cast<char*>(bytes), static_cast<qsizetype>(length));
    }

    static void onRecordEnd(int, void* self) {
        auto* records = static_cast<Records*>(self);
        records->finished.push_back(std::exchange(records->open, {}));
    }
};

/// The mark that is most common in the header outside its quoted names. Blank lines may come before the header.
char separatorOf(const QByteArray& text) {
    QByteArray header;
    bool quoted = false;
    bool mayOpen = true; // A quotation mark in the middle of a name is just a character.
    for (const char character : text) {
        if (character == '"' && (quoted || mayOpen)) {
            quoted = !quoted;
        } else if (!quoted) {
            if (character == '\n' && !QByteArrayView(header).trimmed().empty())
                break;
            if (character == '\n')
                header.clear();
            else
                header += character;
            if (character != ' ')
                mayOpen = QByteArrayView(",;\t\n").contains(character);
        }
    }
    return std::ranges::max({',', ';', '\t'}, {}, [&header](char mark) { return header.count(mark); });
}

void readHeader(TableFile& file, const QStringList& cells, qsizetype line) {
    if (cells.size() < 2)
        refuseTable(file.path, Tr::tr("line %1 should name at least two columns, separated by commas, semicolons "
                                      "or tabs.")
                                   .arg(line));
    if (cells.size() > maxInputs + 1)
        refuseTable(file.path, Tr::tr("it has %1 columns, and the limit is %2.").arg(cells.size()).arg(maxInputs + 1));
    if (std::ranges::all_of(cells, [](const QString& cell) { return parseNumber(cell).has_value(); }))
        refuseTable(file.path, Tr::tr("line %1 holds only numbers. Add a line that names the columns.").arg(line));
    for (const QString& cell : cells) {
        const QString name = cell.simplified();
        file.columns.push_back({name.isEmpty() ? Tr::tr("column %1").arg(file.columns.size() + 1) : name, {}, {}});
    }
}

void readLabel(TableFile::Column& column, const QString& cell) {
    if (column.labels.size() > maxClasses)
        return;
    const QString label = cell.simplified();
    const bool missing = label.isEmpty() || label == "NA" || label == "NaN" || label.startsWith("#N/A");
    if (!missing && !column.labels.contains(label))
        column.labels << label;
    column.labelOfRow.push_back(static_cast<std::int8_t>(column.labels.indexOf(label)));
}

/// A column of labels as their places in sorted order.
TableFile::Column asClasses(const TableFile::Column& text) {
    TableFile::Column column{text.name, {}, {}, text.labels};
    column.labels.sort();
    for (const std::int8_t label : text.labelOfRow) {
        if (label < 0 && column.unusable.size() < namedRows)
            column.unusable.emplace_back(column.values.size(), QString());
        column.values.push_back(label < 0 ? undefined : static_cast<double>(column.labels.indexOf(text.labels[label])));
    }
    return column;
}

void readRecord(TableFile& file, const QStringList& cells, qsizetype line) {
    if (std::ranges::all_of(cells, &QString::isEmpty))
        return;
    if (file.columns.empty()) {
        readHeader(file, cells, line);
        return;
    }
    if (cells.size() != std::ssize(file.columns)) {
        file.ragged.push_back({line, cells.size()});
        return;
    }
    if (std::ssize(file.lines) == maxRows)
        refuseTable(file.path, Tr::tr("it has more rows than the limit of %1.").arg(numberText(maxRows, 7)));
    for (qsizetype index = 0; index < cells.size(); ++index) {
        TableFile::Column& column = file.columns[index];
        const double value = parseNumber(cells[index]).value_or(undefined);
        if (!isUsableValue(value) && column.unusable.size() < namedRows)
            column.unusable.emplace_back(column.values.size(), cells[index].simplified().left(40));
        column.values.push_back(isUsableValue(value) ? value : undefined);
        readLabel(column, cells[index]);
    }
    file.lines.push_back(line);
}

QString columnList(const TableFile& file) {
    QStringList names;
    for (const auto& column : file.columns)
        names << column.name;
    return names.join(", ");
}

qsizetype columnNamed(const TableFile& file, const QString& name) {
    for (const auto sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto matches = [&](const auto& column) {
            return column.name.compare(name.simplified(), sensitivity) == 0;
        };
        const auto count = std::ranges::count_if(file.columns, matches);
        if (count == 1)
            return std::ranges::find_if(file.columns, matches) - file.columns.begin();
        if (count > 1)
            refuseTable(file.path, Tr::tr("%1 columns are called “%2”. Rename one.").arg(count).arg(name));
    }
    refuseTable(file.path, Tr::tr("there is no column “%1”. The columns are: %2.").arg(name, columnList(file)));
}

QString whyRowsAreLeftOut(const TableFile& file, const std::vector<const TableFile::Column*>& used, qsizetype count) {
    std::map<qsizetype, QString> causes;
    for (const auto& [line, cellCount] : std::span(file.ragged).first(std::min(file.ragged.size(), namedRows)))
        causes[line] = Tr::tr("has %1 cells, but the header has %2").arg(cellCount).arg(file.columns.size());
    for (const TableFile::Column* each : used) {
        const TableFile::Column& column = *each;
        for (const auto& [row, cell] : column.unusable)
            causes.emplace(file.lines[row],
                           cell.isEmpty() ? Tr::tr("has no value for %1").arg(column.name)
                                          : Tr::tr("has “%1” for %2, not a usable number").arg(cell, column.name));
    }
    QStringList named;
    for (auto cause = causes.begin(); cause != causes.end() && named.size() < qsizetype{namedRows}; ++cause)
        named << Tr::tr("line %1 %2").arg(cause->first).arg(cause->second);
    if (count > named.size())
        named << Tr::tr("and %1 more").arg(count - named.size());
    return named.join("; ");
}

} // namespace

bool TableFile::Column::isMostlyNumbers() const {
    return 2 * std::ranges::count_if(values, isUsableValue) > std::ssize(values);
}

TableFile readTableFile(const QString& path, Monitor& monitor) {
    QByteArray text = QString(QStringDecoder(QStringDecoder::Utf8)(readFile(path))).toUtf8();
    if (text.contains('\0'))
        refuseTable(path, Tr::tr("this is not text in UTF-8. Save it from your spreadsheet as “CSV UTF-8”."));
    text.replace("\r\n", "\n").replace('\r', '\n');

    csv_parser parser{};
    csv_init(&parser, 0);
    const auto release = qScopeGuard([&parser] { csv_free(&parser); });
    csv_set_delim(&parser, separatorOf(text));
    csv_set_space_func(&parser, [](unsigned char character) { return character == ' ' ? 1 : 0; });

    TableFile file{path, {}, {}, {}};
    Records records;
    text += '\n';
    qsizetype recordLine = 1;
    for (qsizetype start = 0, line = 1; start < text.size(); ++line) {
        const qsizetype end = text.indexOf('\n', start) + 1;
        const bool betweenRecords = recordLine == line;
        const bool blank = QByteArrayView(text).sliced(start, end - start).trimmed().empty();
        csv_parse(&parser, text.constData() + start, end - start, Records::onCell, Records::onRecordEnd, &records);
        if (!records.finished.empty() || (betweenRecords && blank)) {
            for (const QStringList& cells : std::exchange(records.finished, {}))
                readRecord(file, cells, recordLine);
            recordLine = line + 1;
        } else if (end == text.size()) {
            refuseTable(path, Tr::tr("the quotation mark on line %1 is never closed.").arg(recordLine));
        }
        start = end;
        if (line % 1024 == 0)
            monitor.advance(static_cast<double>(start), static_cast<double>(text.size()));
    }
    if (file.lines.empty() && file.ragged.empty())
        refuseTable(path, Tr::tr("it has no rows of data."));
    return file;
}

ColumnChoice chooseColumns(const TableFile& file, const QStringList& inputs, const QString& target) {
    if ((inputs.empty() || target.isEmpty()) && file.columns.size() != 2)
        refuseTable(
            file.path,
            Tr::tr("choose the inputs with --x and the target with --y. The columns are: %1.").arg(columnList(file)));
    ColumnChoice choice;
    for (const QString& name : inputs)
        choice.inputs.push_back(columnNamed(file, name));
    choice.target = target.isEmpty() ? (inputs.empty() ? 1 : 1 - choice.inputs.front()) : columnNamed(file, target);
    if (inputs.empty())
        choice.inputs.push_back(1 - choice.target);
    return choice;
}

ImportedTable importColumns(const TableFile& file, const ColumnChoice& choice) {
    std::vector<const TableFile::Column*> used;
    used.reserve(choice.inputs.size() + 1);
    for (const qsizetype index : choice.inputs)
        used.push_back(&file.columns[index]);
    used.push_back(&file.columns[choice.target]);
    Table table{QFileInfo(file.path).fileName(), {}, {}, {}, {}};
    for (const TableFile::Column* column : used) {
        if (std::ranges::count(used, column) > 1)
            refuseTable(file.path, Tr::tr("the column “%1” is chosen twice.").arg(column->name));
        table.inputNames << column->name;
    }
    table.targetName = table.inputNames.takeLast();
    TableFile::Column classes;
    if (used.back()->holdsLabels()) {
        classes = asClasses(*used.back());
        used.back() = &classes;
        table.labels = classes.labels;
    }

    for (std::size_t row = 0; row < file.lines.size(); ++row) {
        if (std::ranges::all_of(used, [row](const auto* column) { return isUsableValue(column->values[row]); })) {
            for (const TableFile::Column* column : used)
                table.cells.push_back(column->values[row]);
        }
    }
    const qsizetype total = std::ssize(file.lines) + std::ssize(file.ragged);
    const qsizetype leftOut = total - table.rowCount();
    if (leftOut == 0)
        return {std::move(table), {}};
    const QString causes = whyRowsAreLeftOut(file, used, leftOut);
    if (leftOut == total)
        refuseTable(file.path, Tr::tr("no row can be used: %1. Inputs must be numbers with a decimal point, and the "
                                      "target such numbers or at most %2 different labels.")
                                   .arg(causes)
                                   .arg(maxClasses));
    return {std::move(table), Tr::tr("%1: left out %2 of %3 rows: %4.")
                                  .arg(file.path, QString::number(leftOut), QString::number(total), causes)};
}

} // namespace fitlab
