#include "core/formats/tables/table_file.h"

#include "core/formats/tables/column_formula.h"
#include "core/formats/tables/label_inputs.h"
#include "core/formats/tables/reshaping.h"
#include "core/formats/workbooks/workbook.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace fitlab {
namespace {

constexpr std::size_t firstRowCount = 500;

void surveyFirstRows(TableFile& file) {
    file.surveys.clear();
    for (qsizetype index = 0; index < std::ssize(file.columns); ++index) {
        ColumnSurvey& survey = file.surveys.emplace_back(file.newSurvey(index));
        std::set<std::string_view> texts;
        for (const Record& row : file.firstRows) {
            if (!file.layout.fits(row))
                continue;
            survey.add(row.cells[index], row.start.line);
            if (!isMissingCell(row.cells[index]))
                texts.insert(row.cells[index]);
        }
        TableFile::Column& column = file.columns[index];
        column.format = ColumnSurvey::formatsOf({survey}).front();
        // Names and remarks differ in every row, and labels recur.
        const bool fewTexts = !texts.empty() && texts.size() <= maxClasses && texts.size() < file.firstRows.size();
        column.holdsLabels = column.format.kind == ColumnKind::Labels && (fewTexts || column.declaration);
        column.isBlank = file.layout.names[index].isEmpty() && texts.empty();
    }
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
    file.detectedEncoding = text.detectedEncoding();
    for (qsizetype index = 0; index < file.layout.names.size(); ++index) {
        const QString& given = file.layout.names[index];
        file.columns.push_back(
            {given.isEmpty() ? Tr::tr("column %1").arg(index + 1) : given, file.layout.units[index], {}});
    }
    surveyFirstRows(file);
    if (file.layout.assumption)
        file.warnings.push_back(*file.layout.assumption);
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
    const auto values = std::ranges::count_if(
        file.columns, [](const auto& column) { return column.format.kind != ColumnKind::Labels; });
    const auto labels = std::ranges::count_if(file.columns, &TableFile::Column::holdsLabels);
    return values == 0 ? 0 : values + labels >= 2 && file.firstRows.size() >= 2 ? 2 : 1;
}

TableFile readSheet(const QString& path, const std::vector<Sheet>& sheets, qsizetype place, const SheetText& cells,
                    const Dialect& dialect, Monitor& monitor) {
    const QString name = sheets.size() > 1 ? Tr::tr("%1, sheet %2").arg(path, sheets[place].name) : path;
    const QByteArray csv = withContext(path, [&] { return cells.text(dialect.withHiddenRows); });
    TableFile file = readText(name, *openedDevice({name, csv}), dialect, monitor);
    std::ranges::transform(sheets, std::back_inserter(file.sheets), &Sheet::name);
    file.sheet = place;
    if (const auto [count, firstLine] = cells.hiddenRows(); count > 0 && !dialect.withHiddenRows)
        file.warnings.push_back(
            {(count == 1 ? Tr::tr("line %1 is hidden or filtered out in the sheet, and is left out.").arg(firstLine)
                         : Tr::tr("%1 rows are hidden or filtered out in the sheet, and are left out. The first is "
                                  "line %2.")
                               .arg(count)
                               .arg(firstLine)),
             DialectPart::HiddenRows, Tr::tr("To read hidden rows too, give --hidden-rows.")});
    return file;
}

/// The sheet that was open if it holds a table, or else the first that does. A hidden one is the last resort.
std::optional<TableFile> likeliestSheet(const QString& path, const std::vector<Sheet>& sheets, const Dialect& dialect,
                                        Monitor& monitor) {
    std::vector<qsizetype> places(sheets.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, {}, [&](qsizetype place) { return sheets[place].state; });
    std::optional<TableFile> best;
    for (const qsizetype place : places) {
        if (best && likenessToTable(*best) >= (sheets[place].state == Sheet::State::Hidden ? 1 : 2))
            break;
        const SheetText cells = withContext(path, [&] { return sheets[place].cells(monitor); });
        try {
            TableFile file = readSheet(path, sheets, place, cells, dialect, monitor);
            if (!best || likenessToTable(file) > likenessToTable(*best))
                best = std::move(file);
        } catch (const InputError&) {
            // A sheet of notes is passed over, but not a large table that passes a limit.
            const QByteArray csv = withContext(path, [&] { return cells.text(dialect.withHiddenRows); });
            if (csv.count(',') > 2 * maxInputs && csv.size() > 100'000)
                throw;
        }
    }
    return best;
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
    if (!dialect.sheet.isEmpty() || names.size() == 1) {
        const qsizetype place = dialect.sheet.isEmpty() ? 0 : sheetNamed(path, names, dialect.sheet);
        return readSheet(path, sheets, place, withContext(path, [&] { return sheets[place].cells(monitor); }), dialect,
                         monitor);
    }
    std::optional<TableFile> file = likeliestSheet(path, sheets, dialect, monitor);
    if (!file)
        refuseTable(path, Tr::tr("none of its sheets holds a table. They are: %1.").arg(names.join(", ")));
    const QString name = names.takeAt(file->sheet);
    if (sheets[file->sheet].state == Sheet::State::Hidden)
        file->warnings.push_back({Tr::tr("the hidden sheet “%1” is read, since no other holds a table.").arg(name)});
    else
        file->warnings.push_back({Tr::tr("the sheet “%1” is read. The others are: %2.").arg(name, names.join(", ")),
                                  DialectPart::Sheet, Tr::tr("Choose one with --sheet.")});
    return *file;
}

} // namespace

QString TableFile::Column::title() const {
    const QString shown = unit.isEmpty() ? cellText(unitSigns[format.unitSign]) : unit;
    return shown.isEmpty() || (unit.isEmpty() && name.contains(shown)) ? name : QString("%1 (%2)").arg(name, shown);
}

QString TableFile::Column::shortName() const {
    static const QRegularExpression unitAtEnd(R"( ?[(\[].*[)\]]$)");
    return QString(name).remove(unitAtEnd);
}

QStringList TableFile::columnNames() const {
    QStringList names;
    std::ranges::transform(columns, std::back_inserter(names), &Column::name);
    return names;
}

QStringList TableFile::firstLabels(qsizetype column) const {
    QStringList labels;
    for (const Record& row : firstRows) {
        if (layout.fits(row) && !columns[column].format.isMissingLabel(row.cells[column]))
            labels << cellText(row.cells[column]);
    }
    labels.removeDuplicates();
    labels.removeAll(QString());
    sortLabels(labels, columns[column].declaration.has_value());
    return labels;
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

ColumnSurvey TableFile::newSurvey(qsizetype column) const {
    const std::optional<ColumnDeclaration>& declaration = columns[column].declaration;
    return {column, columns[column].name, declaration ? std::optional(declaration->kind) : std::nullopt, dialect,
            layout.separator};
}

std::optional<ParseWarning> TableFile::decodingWarning(const QString& word) const {
    if (detectedEncoding.isEmpty() || std::ranges::all_of(word, [](QChar letter) { return letter.unicode() < 128; }))
        return std::nullopt;
    return ParseWarning{Tr::tr("the file does not name its encoding, and is read as %1, which gives “%2”.")
                            .arg(detectedEncoding, word.left(40)),
                        DialectPart::Encoding, Tr::tr("If that is wrong, name it, as in --encoding windows-1252.")};
}

TableFile readTableFile(const TableSource& source, const Dialect& dialect, Monitor& monitor) {
    const std::unique_ptr<QIODevice> device = openedDevice(source);
    const bool hasSheets = isWorkbook(source.name, device->peek(64));
    if (!hasSheets && !dialect.sheet.isEmpty())
        refuseTable(source.name, Tr::tr("--sheet applies only to a workbook, and this is text."));
    TableFile file = (hasSheets ? readWorkbook(source.name, *device, dialect, monitor)
                                : readText(source.name, *device, dialect, monitor));
    for (const ColumnDeclaration& declaration : dialect.columns)
        file.columns[columnNamed(file, declaration.name)].declaration = declaration;
    if (!dialect.columns.empty())
        surveyFirstRows(file);
    return file;
}

std::optional<qsizetype> findColumn(const TableFile& file, const QString& given) {
    static const QRegularExpression numberSign("^# ?");
    const QString name = cellText(given.toStdString());
    const auto isAlike = [&name](const QString& text) { return text.compare(name, Qt::CaseInsensitive) == 0; };
    using Match = std::function<bool(const TableFile::Column&)>;
    const std::array<Match, 4> fromStrictToLoose{
        [&](const auto& column) { return column.name == name; },
        [&](const auto& column) { return isAlike(column.name) || isAlike(column.title()); },
        [&](const auto& column) { return isAlike(column.shortName()); },
        [&](const auto& column) {
            return isAlike(QString(column.name).remove(numberSign)) || isAlike("# " + column.name);
        }};
    for (const Match& matches : fromStrictToLoose) {
        const auto count = std::ranges::count_if(file.columns, matches);
        if (count == 1)
            return std::ranges::find_if(file.columns, matches) - file.columns.begin();
        if (count > 1)
            refuseTable(file.path,
                        Tr::tr("%1 columns are called “%2”. Rename one, or give its number.").arg(count).arg(name));
    }
    return std::nullopt;
}

qsizetype columnNamed(const TableFile& file, const QString& given) {
    if (const std::optional<qsizetype> column = findColumn(file, given))
        return *column;
    const QString name = cellText(given.toStdString());
    if (const int number = name.toInt(); number >= 1 && number <= std::ssize(file.columns))
        return number - 1;
    const QString names = file.columnNames().join(", ");
    const QString finding = Tr::tr("there is no column “%1”. The columns are: %2.").arg(name, names);
    throw TableError(file.path, isUndecodable(names) || file.decodingWarning(names)
                                    ? encodingWarning(finding)
                                    : ParseWarning{finding, DialectPart::Header,
                                                   Tr::tr("If the names are on another line, give it with --header.")});
}

ColumnChoice chooseColumns(const TableFile& file, const QStringList& inputs, const QString& target) {
    const std::vector<qsizetype> data = file.dataColumns();
    if ((inputs.empty() || target.isEmpty()) && data.size() != 2)
        refuseTable(file.path, Tr::tr("choose the inputs with --x and the target with --y. The columns are: %1.")
                                   .arg(file.columnNames().join(", ")));
    const qsizetype last = data.back();
    ColumnChoice choice;
    const auto otherThan = [&](qsizetype column) {
        if (const qsizetype formula = column - std::ssize(file.columns); formula >= 0)
            column = ColumnFormula(choice.formulas[formula], file).columns().back();
        return column == last ? data.front() : last;
    };
    for (const QString& name : inputs)
        choice.inputs.push_back(columnOrFormula(file, name, choice));
    choice.target = !target.isEmpty() ? columnOrFormula(file, target, choice)
                    : inputs.empty()  ? last
                                      : otherThan(choice.inputs.front());
    if (inputs.empty())
        choice.inputs.push_back(otherThan(choice.target));
    return choice;
}

ColumnChoice chooseColumns(const TableFile& file, const QStringList& inputs, const QString& target,
                           ColumnChoice before) {
    if (!target.isEmpty()) {
        before.target = columnOrFormula(file, target, before);
        std::erase(before.inputs, before.target);
    }
    if (!inputs.empty())
        before.inputs.clear();
    for (const QString& name : inputs)
        before.inputs.push_back(columnOrFormula(file, name, before));
    const bool holds =
        !before.inputs.empty() && std::ranges::count(before.inputs, before.target) == 0 &&
        std::max(before.target, std::ranges::max(before.inputs)) < std::ssize(file.columns) + before.formulas.size();
    return holds ? before : chooseColumns(file, inputs, target);
}

ColumnChoice suggestColumns(const TableFile& file) {
    std::vector<qsizetype> values;
    std::vector<qsizetype> labels;
    const std::vector<qsizetype> data = file.dataColumns();
    const qsizetype last = data.back();
    const qsizetype beforeLast = data[data.size() - 2];
    for (const qsizetype index : data) {
        if (file.columns[index].format.kind != ColumnKind::Labels)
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
