#include "core/formats/tables/table_file.h"

#include "core/formats/tables/reshaping.h"
#include "core/formats/workbooks/workbook.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QRegularExpression>

#include <set>

namespace fitlab {
namespace {

constexpr std::size_t firstRowCount = 500;

void describeColumns(TableFile& file) {
    const TableLayout& layout = file.layout;
    std::vector<ColumnSurvey> surveys(layout.names.size(), ColumnSurvey(file.dialect));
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
        const bool isBlank = layout.names[index].isEmpty() && texts[index].empty();
        file.columns.push_back(
            {name, layout.units[index], format, format.kind == ColumnKind::Text && fewTexts, isBlank});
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
                                    : ParseWarning{finding, DialectPart::Header,
                                                   Tr::tr("If the names are on another line, give it with --header.")});
}

/// For a whole text that does not have a row for each example. False if it has.
bool takeReshaped(TableFile& file, const QByteArray& text) {
    const std::optional<QByteArray> points = pointsAsRows(text);
    const std::optional<QByteArray> rows = points ? points : columnsAsRows(text, file.dialect);
    if (!rows)
        return false;
    file.original = text;
    file.text = *rows;
    file.ranAcross = !points;
    Dialect dialect = file.dialect;
    dialect.separator = Separator::Comma;
    if (file.ranAcross)
        dialect.headerLine = 1;
    TableLayout& layout = file.layout = findLayout(file.path, file.text, dialect);
    if (layout.headerLine == Dialect::noHeader && layout.names.size() == 2) {
        layout.names = {"x", "y"};
        layout.assumption.reset();
    } else if (file.ranAcross && layout.names.size() > 2) {
        layout.assumption = {Tr::tr("the table is read as running across, with a row for each variable."),
                             DialectPart::Header, Tr::tr("If each row is an example, give --header none.")};
    }
    return true;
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
    if (!more && takeReshaped(file, text))
        return;
    file.layout = findLayout(file.path, text, file.dialect);
    for (qsizetype lines = file.layout.body.line + maxRows;; lines *= 2) {
        readLinesUpTo(lines);
        if (source.lineCount() > maxRows &&
            leastRecordCount(QByteArrayView(text).sliced(file.layout.body.offset), maxRows + 1) > maxRows)
            refuseTooManyRows(file.path);
        if (!more)
            break;
    }
    file.original = file.text = text;
}

TableFile readText(const QString& name, QIODevice& device, const Dialect& dialect, Monitor& monitor) {
    TableFile file{name, dialect};
    TableText text(name, device, dialect.encoding, monitor);
    readWithinLimits(file, text);
    RecordReader reader(file.text, file.layout.separator, file.layout.body);
    for (const Record* row = reader.next(); row && file.firstRows.size() < firstRowCount; row = reader.next()) {
        if (!row->isComment)
            file.firstRows.push_back(*row);
    }
    describeColumns(file);
    return file;
}

/// By name in any case, or else by number.
qsizetype sheetNamed(const QString& path, const QStringList& sheets, const QString& given) {
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto found = std::ranges::find_if(
            sheets, [&](const QString& name) { return name.trimmed().compare(given.trimmed(), sensitivity) == 0; });
        if (found != sheets.end())
            return found - sheets.begin();
    }
    if (given.toInt() < 1 || given.toInt() > sheets.size())
        refuseTable(path, Tr::tr("there is no sheet “%1”. The sheets are: %2.").arg(given, sheets.join(", ")));
    return given.toInt() - 1;
}

/// 2 for rows with two columns that can be fitted, 1 for what may be a list of notes, and 0 without any values.
int likenessToTable(const TableFile& file) {
    const auto values =
        std::ranges::count_if(file.columns, [](const auto& column) { return column.format.kind != ColumnKind::Text; });
    const auto labels = std::ranges::count_if(file.columns, &TableFile::Column::holdsLabels);
    return values == 0 ? 0 : values + labels >= 2 && file.firstRows.size() >= 2 ? 2 : 1;
}

TableFile readWorkbook(const QString& path, QIODevice& device, Dialect dialect, Monitor& monitor) {
    const std::vector<Sheet> sheets = withContext(path, [&] {
        if (device.size() > maxWorkbookBytes)
            refuseHugeWorkbook();
        return sheetsOf(device.readAll(), monitor);
    });
    QStringList names;
    std::ranges::transform(sheets, std::back_inserter(names), &Sheet::name);
    dialect.separator = Separator::Comma;
    dialect.encoding.clear();
    const auto csvOf = [&](qsizetype place) { return withContext(path, [&] { return sheets[place].csv(monitor); }); };
    const auto read = [&](qsizetype place, const QByteArray& csv) {
        const QString name = names.size() > 1 ? Tr::tr("%1, sheet %2").arg(path, names[place]) : path;
        TableFile file = readText(name, *openedDevice({name, csv}), dialect, monitor);
        file.sheets = names;
        file.sheet = place;
        return file;
    };
    if (!dialect.sheet.isEmpty() || names.size() == 1) {
        const qsizetype place = dialect.sheet.isEmpty() ? 0 : sheetNamed(path, names, dialect.sheet);
        return read(place, csvOf(place));
    }
    std::optional<TableFile> best;
    for (qsizetype place = 0; place < names.size() && !(best && likenessToTable(*best) == 2); ++place) {
        const QByteArray csv = csvOf(place);
        try {
            if (TableFile file = read(place, csv); !best || likenessToTable(file) > likenessToTable(*best))
                best = std::move(file);
        } catch (const InputError&) {
            // A sheet of notes is passed over, but not a large table that passes a limit.
            if (csv.count(',') > 2 * maxInputs && csv.size() > 100'000)
                throw;
        }
    }
    if (!best)
        refuseTable(path, Tr::tr("none of its sheets holds a table. They are: %1.").arg(names.join(", ")));
    return *best;
}

} // namespace

QString TableFile::Column::title() const {
    const QString shown = unit.isEmpty() ? cellText(unitSigns[format.unitSign]) : unit;
    return shown.isEmpty() || (unit.isEmpty() && name.contains(shown)) ? name : QString("%1 (%2)").arg(name, shown);
}

std::vector<qsizetype> TableFile::dataColumns() const {
    std::vector<qsizetype> places;
    for (qsizetype place = layout.hasIndex ? 1 : 0; place < std::ssize(columns); ++place) {
        if (!columns[place].isBlank)
            places.push_back(place);
    }
    if (places.size() < 2)
        return {std::ssize(columns) - 2, std::ssize(columns) - 1};
    return places;
}

TableFile readTableFile(const TableSource& source, const Dialect& dialect, Monitor& monitor) {
    const std::unique_ptr<QIODevice> device = openedDevice(source);
    if (isWorkbook(source.name, device->peek(64)))
        return readWorkbook(source.name, *device, dialect, monitor);
    if (!dialect.sheet.isEmpty())
        refuseTable(source.name, Tr::tr("--sheet applies only to a workbook, and this is text."));
    return readText(source.name, *device, dialect, monitor);
}

ColumnChoice chooseColumns(const TableFile& file, const QStringList& inputs, const QString& target) {
    const std::vector<qsizetype> data = file.dataColumns();
    if ((inputs.empty() || target.isEmpty()) && data.size() != 2)
        refuseTable(
            file.path,
            Tr::tr("choose the inputs with --x and the target with --y. The columns are: %1.").arg(columnList(file)));
    const qsizetype last = data.back();
    const auto otherThan = [&](qsizetype column) { return column == last ? data.front() : last; };
    ColumnChoice choice;
    for (const QString& name : inputs)
        choice.inputs.push_back(columnNamed(file, name));
    choice.target =
        target.isEmpty() ? (inputs.empty() ? last : otherThan(choice.inputs.front())) : columnNamed(file, target);
    if (inputs.empty())
        choice.inputs.push_back(otherThan(choice.target));
    return choice;
}

ColumnChoice chooseColumns(const TableFile& file, const QStringList& inputs, const QString& target,
                           ColumnChoice before) {
    if (!target.isEmpty()) {
        before.target = columnNamed(file, target);
        std::erase(before.inputs, before.target);
    }
    if (!inputs.empty())
        before.inputs.clear();
    for (const QString& name : inputs)
        before.inputs.push_back(columnNamed(file, name));
    const bool holds = !before.inputs.empty() && std::ranges::count(before.inputs, before.target) == 0 &&
                       std::max(before.target, std::ranges::max(before.inputs)) < std::ssize(file.columns);
    return holds ? before : chooseColumns(file, inputs, target);
}

ColumnChoice suggestColumns(const TableFile& file) {
    std::vector<qsizetype> values;
    std::vector<qsizetype> labels;
    const std::vector<qsizetype> data = file.dataColumns();
    const qsizetype last = data.back();
    const qsizetype beforeLast = data[data.size() - 2];
    for (const qsizetype index : data) {
        if (file.columns[index].format.kind != ColumnKind::Text)
            values.push_back(index);
        else if (file.columns[index].holdsLabels)
            labels.push_back(index);
    }
    if (values.empty())
        return {{beforeLast}, last};
    if (!labels.empty() && (values.size() == 1 || labels.back() == last)) {
        // The plane of two inputs is where classes can be seen.
        values.resize(std::min<std::size_t>(values.size(), 2));
        return {values, labels.back()};
    }
    if (values.size() == 1)
        return {values, values.front() == last ? beforeLast : last};
    return {{values.front()}, values.back()};
}

void refuseTooManyRows(const QString& path) {
    refuseTable(path,
                Tr::tr("it has more rows than the limit of %1. Save a sample of them.").arg(numberText(maxRows, 7)));
}

} // namespace fitlab
