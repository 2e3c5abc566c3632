#include "core/formats/tables/table_file.h"

#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QRegularExpression>

#include <set>

namespace fitlab {
namespace {

constexpr std::size_t firstRowCount = 500;

void describeColumns(TableFile& file) {
    const TableLayout& layout = file.layout;
    std::vector<ColumnSurvey> surveys(layout.names.size());
    std::vector<std::set<std::string_view>> texts(surveys.size());
    for (const Record& row : file.firstRows) {
        for (std::size_t index = 0; index < surveys.size() && layout.fits(row); ++index) {
            surveys[index].add(row.cells[index], row.start.line);
            if (!isMissingCell(row.cells[index]))
                texts[index].insert(row.cells[index]);
        }
    }
    for (const ColumnSurvey& survey : surveys)
        file.marks = file.marks + survey.marks();
    for (qsizetype index = 0; index < layout.names.size(); ++index) {
        const QString name = layout.names[index].isEmpty() ? Tr::tr("column %1").arg(index + 1) : layout.names[index];
        const ColumnFormat format = surveys[index].format(name, file.dialect, layout.separator, file.marks);
        // Names and remarks differ in every row, and labels recur.
        const bool fewTexts =
            !texts[index].empty() && texts[index].size() <= maxClasses && texts[index].size() < file.firstRows.size();
        file.columns.push_back({name, layout.units[index], format, format.kind == ColumnKind::Text && fewTexts});
    }
}

QString columnList(const TableFile& file) {
    QStringList names;
    for (const auto& column : file.columns)
        names << column.name;
    return names.join(", ");
}

qsizetype columnNamed(const TableFile& file, const QString& given) {
    static const QRegularExpression unitAtEnd(R"( ?[(\[].*[)\]]$)");
    const QString name = cellText(given.toStdString());
    const auto isAlike = [&name](const QString& text) { return text.compare(name, Qt::CaseInsensitive) == 0; };
    using Match = std::function<bool(const TableFile::Column&)>;
    const std::array<Match, 3> fromStrictToLoose{
        [&](const auto& column) { return column.name == name; },
        [&](const auto& column) { return isAlike(column.name) || isAlike(column.title()); },
        [&](const auto& column) { return isAlike(QString(column.name).remove(unitAtEnd)); }};
    for (const Match& matches : fromStrictToLoose) {
        const auto count = std::ranges::count_if(file.columns, matches);
        if (count == 1)
            return std::ranges::find_if(file.columns, matches) - file.columns.begin();
        if (count > 1)
            refuseTable(file.path,
                        Tr::tr("%1 columns are called “%2”. Rename one, or give its number.").arg(count).arg(name));
    }
    if (const int number = name.toInt(); number >= 1 && number <= std::ssize(file.columns))
        return number - 1;
    const QString names = columnList(file);
    const QString finding = Tr::tr("there is no column “%1”. The columns are: %2.").arg(name, names);
    throw TableError(file.path, isUndecodable(names)
                                    ? encodingDoubt(finding)
                                    : Doubt{finding, DialectPart::Header,
                                            Tr::tr("If the names are on another line, give it with --header.")});
}

/// Finds the layout as soon as there is enough text for it, and stops as soon as there are too many rows.
void readWithinLimits(TableFile& file, TableText& source) {
    const QByteArray& text = source.text();
    bool more = true;
    const auto readLinesUpTo = [&](qsizetype count) {
        while (more && source.lineCount() < count)
            more = source.readMore();
    };
    readLinesUpTo(file.dialect.headerLine.value_or(0) + 1);
    for (const qsizetype enough = text.size() + layoutSampleBytes; more && text.size() <= enough;)
        more = source.readMore();
    readLinesUpTo(source.lineCount() + 1);
    file.layout = findLayout(file.path, text, file.dialect);
    for (qsizetype lines = file.layout.body.line + maxRows;; lines *= 2) {
        readLinesUpTo(lines);
        if (source.lineCount() > maxRows &&
            leastRecordCount(QByteArrayView(text).sliced(file.layout.body.offset), maxRows + 1) > maxRows)
            refuseTooManyRows(file.path);
        if (!more)
            break;
    }
    file.text = text;
}

} // namespace

QString TableFile::Column::title() const {
    const QString shown = unit.isEmpty() ? cellText(unitSigns[format.unitSign]) : unit;
    return shown.isEmpty() || (unit.isEmpty() && name.contains(shown)) ? name : QString("%1 (%2)").arg(name, shown);
}

TableFile readTableFile(const TableSource& source, const Dialect& dialect, Monitor& monitor) {
    TableFile file{source.name, dialect, {}, {}, {}, {}, {}};
    TableText text(source, dialect.encoding, monitor);
    readWithinLimits(file, text);
    RecordReader reader(file.text, file.layout.separator, file.layout.body);
    for (const Record* row = reader.next(); row && file.firstRows.size() < firstRowCount; row = reader.next()) {
        if (!row->isComment)
            file.firstRows.push_back(*row);
    }
    describeColumns(file);
    return file;
}

ColumnChoice chooseColumns(const TableFile& file, const QStringList& inputs, const QString& target) {
    if ((inputs.empty() || target.isEmpty()) && file.dataColumnCount() != 2)
        refuseTable(
            file.path,
            Tr::tr("choose the inputs with --x and the target with --y. The columns are: %1.").arg(columnList(file)));
    const qsizetype last = std::ssize(file.columns) - 1;
    const auto otherThan = [last](qsizetype column) { return column == last ? last - 1 : last; };
    ColumnChoice choice;
    for (const QString& name : inputs)
        choice.inputs.push_back(columnNamed(file, name));
    choice.target =
        target.isEmpty() ? (inputs.empty() ? last : otherThan(choice.inputs.front())) : columnNamed(file, target);
    if (inputs.empty())
        choice.inputs.push_back(otherThan(choice.target));
    return choice;
}

ColumnChoice suggestColumns(const TableFile& file) {
    std::vector<qsizetype> values;
    std::vector<qsizetype> labels;
    const qsizetype count = std::ssize(file.columns);
    for (qsizetype index = count - file.dataColumnCount(); index < count; ++index) {
        if (file.columns[index].format.kind != ColumnKind::Text)
            values.push_back(index);
        else if (file.columns[index].holdsLabels)
            labels.push_back(index);
    }
    if (values.empty())
        return {{count - 2}, count - 1};
    if (!labels.empty() && (values.size() == 1 || labels.back() == count - 1)) {
        // The plane of two inputs is where classes can be seen.
        values.resize(std::min<std::size_t>(values.size(), 2));
        return {values, labels.back()};
    }
    if (values.size() == 1)
        return {values, values.front() == count - 1 ? count - 2 : count - 1};
    return {{values.front()}, values.back()};
}

void refuseTooManyRows(const QString& path) {
    refuseTable(path,
                Tr::tr("it has more rows than the limit of %1. Save a sample of them.").arg(numberText(maxRows, 7)));
}

} // namespace fitlab
