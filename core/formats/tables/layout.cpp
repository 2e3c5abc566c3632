#include "core/formats/tables/layout.h"

#include "core/data/table.h"
#include "core/formats/tables/cell_text.h"
#include "core/support/tr.h"

#include <map>
#include <set>
#include <span>

namespace fitlab {
namespace {

using RecordSpan = std::span<const Record>;

bool hasAnyValue(const Record& record) {
    return std::ranges::any_of(record.cells, holdsValue);
}

qsizetype filledWidth(const Record& record) {
    qsizetype width = record.width();
    while (width > 0 && record.cells[width - 1].empty())
        --width;
    return width;
}

/// The start of a text, split by one separator.
struct TextSample {
    Separator separator;
    std::vector<Record> records{};
    std::vector<Record> comments{};
    /// The records that have a value, and the commonest width among such records.
    std::vector<Record> rows{};
    qsizetype width = 0;
    /// The greatest filledWidth of the rows.
    qsizetype filledRowWidth = 0;
    std::optional<qsizetype> unclosedLine{};

    TextSample(QByteArrayView text, Separator splitBy, TextPlace from) : separator(splitBy) {
        const QByteArrayView start =
            text.first(text.indexOf('\n', std::min(text.size() - 1, from.offset + layoutSampleBytes)) + 1);
        RecordReader reader(start, separator, from);
        for (const Record* record = reader.next(); record && records.size() < 400; record = reader.next())
            (record->isComment ? comments : records).push_back(*record);
        unclosedLine = reader.unclosedLine();
        std::map<qsizetype, qsizetype> counts;
        for (const Record& record : records) {
            if (record.width() > 1 && hasAnyValue(record) && ++counts[record.width()] >= counts[width])
                width = record.width();
        }
        std::ranges::copy_if(records, std::back_inserter(rows),
                             [this](const Record& record) { return record.width() == width && hasAnyValue(record); });
        for (const Record& row : rows)
            filledRowWidth = std::max(filledRowWidth, filledWidth(row));
        if (rows.empty() && !records.empty())
            width = records.front().width();
    }

    /// A separator is likelier the more rows it splits alike, and much likelier if it splits a header so too.
    qsizetype score() const {
        const bool named = std::ranges::any_of(records, [this](const Record& record) {
            return width > 1 && record.width() == width && !hasAnyValue(record) &&
                   (rows.empty() || record.start.line < rows.back().start.line);
        });
        return named ? 3 * std::ssize(rows) + 1 : 2 * std::ssize(rows);
    }
};

TextSample likeliestSample(QByteArrayView text, Dialect dialect) {
    TextPlace from;
    // Excel's hint.
    if (text.startsWith("sep=") && text.size() > 5 && text[5] == '\n' && QByteArrayView(",;\t| ").contains(text[4])) {
        dialect.separator = dialect.separator.value_or(separatorNamed(QChar::fromLatin1(text[4])));
        from = {6, 2};
    }
    while (from.line < dialect.headerLine.value_or(0) && from.offset < text.size())
        from = {text.indexOf('\n', from.offset) + 1, from.line + 1};
    // In a tie the earlier wins: commas and spaces are often inside cells, and tabs seldom are.
    TextSample best(text, dialect.separator.value_or(Separator::Tab), from);
    if (dialect.separator)
        return best;
    for (const Separator separator :
         {Separator::Semicolon, Separator::Bar, Separator::Comma, Separator::Aligned, Separator::Spaces}) {
        if (TextSample sample(text, separator, from); sample.score() > best.score())
            best = std::move(sample);
    }
    return best;
}

/// Whether the record has years, and no other values, above columns that do not hold years.
bool namesYears(const Record& record, const TextSample& sample) {
    qsizetype years = 0;
    for (qsizetype column = 0; column < std::min(record.width(), sample.width); ++column) {
        if (!holdsValue(record.cells[column]))
            continue;
        const auto alike =
            std::ranges::count_if(sample.rows, [column](const Record& row) { return isYearCell(row.cells[column]); });
        if (!isYearCell(record.cells[column]) || 2 * alike > std::ssize(sample.rows))
            return false;
        ++years;
    }
    return years >= 2;
}

/// The names, of which those that repeat have their group's in front. Nothing unless that tells them apart. A group's
/// name stands above each of its columns, or above the first.
std::optional<QStringList> namesUnderGroups(const Record& groups, const Record& header) {
    QStringList names;
    QString group;
    bool repeats = false;
    bool spans = false;
    for (qsizetype column = 0; column < header.width(); ++column) {
        const QString above = column < groups.width() ? cellText(groups.cells[column]) : QString();
        const QString name = cellText(header.cells[column]);
        spans = spans || (!group.isEmpty() && !name.isEmpty() && (above.isEmpty() || above == group));
        group = above.isEmpty() ? group : above;
        const bool isRepeated = !name.isEmpty() && std::ranges::count(header.cells, header.cells[column]) > 1;
        names << (isRepeated ? (group + ' ' + name).trimmed() : name.isEmpty() ? above : name);
        if (isRepeated && names.count(names.back()) > 1)
            return std::nullopt;
        repeats = repeats || isRepeated;
    }
    return repeats && spans ? std::optional(names) : std::nullopt;
}

/// Tells names from data by the columns that mostly hold values.
class HeaderFinder {
public:
    explicit HeaderFinder(const TextSample& sample) : m_sample(sample) {
        for (qsizetype column = 0; column < sample.width && !sample.rows.empty(); ++column) {
            const auto count = std::ranges::count_if(
                sample.rows, [column](const Record& row) { return holdsValue(row.cells[column]); });
            if (2 * count >= std::ssize(sample.rows))
                m_valueColumns.push_back(column);
        }
    }

    /// Null when the table has none.
    const Record* header() const {
        const RecordSpan records = m_sample.records;
        if (m_sample.rows.empty() || isNumberedByPandas(records.front()))
            return &records.front();
        const auto body = std::ranges::find_if(records, [this](const Record& record) { return isData(record); });
        const RecordSpan above(records.begin(), body);
        const Record* fullest = fullestOf(above);
        if (body != records.end() && namesYears(*body, m_sample) &&
            (!fullest || filledWidth(*fullest) < filledWidth(*body)))
            return &*body;
        if (fullest && filledWidth(*fullest) > 1)
            return fullest;
        // Export details such as “Rows, 6” look like data, but a blank line parts them from the header.
        for (const Record& record : records.first(std::min<std::size_t>(records.size(), 30))) {
            if (record.followsBlank && mayName(record) && std::ranges::all_of(record.cells, isWordCell) &&
                2 * (&record - records.data()) < std::ssize(records) + 2)
                return &record;
        }
        // Too few or too many names: the rows will be reported, unless they begin with R's index.
        if (!above.empty() && filledWidth(above.back()) > 1 && !hasAnyValue(above.back()) &&
            !std::ranges::any_of(above.back().cells, [](const std::string& cell) { return cell == "NA"; }))
            return &above.back();
        // NumPy writes its header as a comment, and a name such as “# of hours” looks like one.
        const auto comment =
            std::ranges::find(m_sample.comments, (body == records.end() ? records.front() : *body).start.line,
                              [](const Record& record) { return record.end.line; });
        return comment != m_sample.comments.end() && comment->width() == m_sample.width && !hasAnyValue(*comment)
                   ? &*comment
                   : nullptr;
    }

private:
    bool hasWordForValue(const Record& record) const {
        return std::ranges::any_of(m_valueColumns, [&record](qsizetype column) {
            return column < record.width() && isWordCell(record.cells[column]);
        });
    }

    bool isData(const Record& record) const {
        return record.width() == m_sample.width && hasAnyValue(record) && !hasWordForValue(record);
    }

    bool mayName(const Record& record) const {
        return record.width() >= m_sample.filledRowWidth && filledWidth(record) <= m_sample.width &&
               hasWordForValue(record);
    }

    static bool isNumberedByPandas(const Record& record) {
        for (qsizetype column = 0; column < record.width(); ++column) {
            if (record.cells[column] != (column == 0 ? "" : std::to_string(column - 1)))
                return false;
        }
        return record.width() > 2;
    }

    /// The record with the most names. Of equals, the first after the last blank line, so that the rest get reported.
    const Record* fullestOf(RecordSpan records) const {
        const Record* fullest = nullptr;
        std::size_t most = 0;
        bool parted = false;
        for (const Record& record : records) {
            parted = parted || record.followsBlank;
            std::set<std::string> names;
            std::ranges::copy_if(record.cells, std::inserter(names, names.end()), isWordCell);
            if (mayName(record) && (names.size() > most || (names.size() == most && parted))) {
                fullest = &record;
                most = names.size();
                parted = false;
            }
        }
        return fullest;
    }

    const TextSample& m_sample;
    std::vector<qsizetype> m_valueColumns;
};

/// What the first cells of the rows are. A `Count` is the whole numbers from 0 or from 1, in any order.
enum class FirstCells { Repeating, Distinct, WholeNumbers, Count, Words };

FirstCells firstCellsOf(RecordSpan rows) {
    std::set<std::string_view> cells;
    for (const Record& row : rows)
        cells.insert(row.cells.front());
    if (rows.empty() || cells.size() < rows.size())
        return FirstCells::Repeating;
    if (std::ranges::all_of(cells, isWordCell))
        return FirstCells::Words;
    Interval range;
    for (const std::string_view cell : cells) {
        if (cell.empty() || !std::ranges::all_of(cell, isAsciiDigit))
            return FirstCells::Distinct;
        range.include(QByteArrayView(cell).toDouble());
    }
    const bool counts = rows.size() > 1 && range.low <= 1 && range.width() + 1 == static_cast<double>(rows.size());
    return counts ? FirstCells::Count : FirstCells::WholeNumbers;
}

/// For a header that is one name short. R writes no name for its row names, but any other name may be the missing one.
void takeRowNames(const QString& path, TableLayout& layout, RecordSpan rows, QByteArrayView text) {
    const Record& first = rows.front();
    const QByteArrayView line = text.sliced(first.start.offset, first.end.offset - first.start.offset);
    const FirstCells cells = firstCellsOf(rows);
    // R quotes its row names even if they are numbers, and no other numbers.
    const bool isQuotedByR =
        line.startsWith('"') && std::ranges::count(line, '"') < 2 * first.width() && cells != FirstCells::Repeating;
    if (!isQuotedByR && cells != FirstCells::Count && cells != FirstCells::Words)
        throw TableError(path, {Tr::tr("line %1 names %2 columns, but line %3 has %4 cells. Add the missing name, or "
                                       "read the table without its header.")
                                    .arg(layout.headerLine)
                                    .arg(first.width() - 1)
                                    .arg(first.start.line)
                                    .arg(first.width()),
                                DialectPart::Header, Tr::tr("For that, give --header none and choose by number.")});
    layout.names.prepend(QString());
    layout.hasIndex = first.width() > 2;
    if (!isQuotedByR)
        layout.assumption = {Tr::tr("line %1 is one name short, so cells such as “%2” on line %3 are read as the rows’ "
                                    "names, as R writes them. If another name is missing, add it.")
                                 .arg(QString::number(layout.headerLine), cellText(first.cells.front()).left(40),
                                      QString::number(first.start.line))};
}

/// The # before a header belongs to the first name, unless spaces part the cells or the numbers are NumPy's.
QString numberSignOf(const Record& header, const TextSample& sample, QByteArrayView text) {
    const QByteArrayView line = text.sliced(header.start.offset);
    if (!header.isComment || !line.startsWith('#') || sample.rows.empty())
        return {};
    const std::string& cell = sample.rows.front().cells.front();
    const bool isComment = sample.separator == Separator::Spaces || sample.separator == Separator::Aligned ||
                           cell.find("e+") != std::string::npos || cell.find("e-") != std::string::npos;
    return isComment && !line.startsWith("# of ") ? "" : line.startsWith("# ") ? "# " : "#";
}

/// Brackets may also hold negative amounts.
bool isUnitRow(const Record& record) {
    return std::ranges::any_of(record.cells, isWordCell) &&
           std::ranges::all_of(record.cells, [](const std::string& cell) { return cell.empty() || isUnitCell(cell); });
}

/// The record below, if the one that was taken for the header only groups the names in that.
Record belowAnyGroups(const Record& header, const TextSample& sample) {
    const auto next =
        std::ranges::find(sample.records, header.end.line, [](const Record& record) { return record.start.line; });
    if (next == sample.records.end() || sample.rows.empty() || next->width() != sample.width || isUnitRow(*next) ||
        next->width() > maxInputs + 2 || (hasAnyValue(*next) && !namesYears(*next, sample)))
        return header;
    return namesUnderGroups(header, *next) ? *next : header;
}

QStringList namesIn(const Record& header, Separator separator, QByteArrayView text) {
    if (header.start.offset > 1 && header.width() <= maxInputs + 2) {
        const QByteArrayView before = text.first(header.start.offset);
        RecordReader reader(before.sliced(before.lastIndexOf('\n', before.size() - 2) + 1), separator);
        if (const Record* groups = reader.next(); groups && !groups->isComment) {
            if (const auto names = namesUnderGroups(*groups, header))
                return *names;
        }
    }
    QStringList names;
    for (const std::string& cell : header.cells)
        names << cellText(cell);
    return names;
}

void takeHeader(const QString& path, TableLayout& layout, const Record& header, const TextSample& sample,
                QByteArrayView text) {
    layout.headerLine = header.start.line;
    layout.body = header.end;
    layout.names = namesIn(header, sample.separator, text);
    if (!layout.names.empty())
        layout.names.front().prepend(numberSignOf(header, sample, text));
    const auto isBelow = [&header](const Record& record) { return record.start.line > header.start.line; };
    const RecordSpan rows(std::ranges::find_if(sample.rows, isBelow), sample.rows.end());
    qsizetype width = filledWidth(header);
    for (const Record& row : rows)
        width = std::max(width, std::min(filledWidth(row), header.width()));

    const bool lacksAName = sample.width == header.width() + 1 &&
                            std::ranges::any_of(rows, [](const Record& row) { return !row.cells.back().empty(); });
    if (lacksAName) {
        takeRowNames(path, layout, rows, text);
    } else {
        layout.names.resize(width);
        layout.hasIndex = width > 2 && (layout.names.front().isEmpty() || layout.names.front() == "Unnamed: 0") &&
                          firstCellsOf(rows) >= FirstCells::WholeNumbers;
    }

    const auto next = std::ranges::find_if(sample.records, isBelow);
    if (next != sample.records.end() && layout.fits(*next) && !rows.empty() && isUnitRow(*next) &&
        std::ranges::any_of(next->cells, [](const std::string& cell) { return !cell.empty() && cell != "-"; })) {
        for (const std::string& cell : next->cells) {
            const bool bracketed = cell.starts_with('(') || cell.starts_with('[');
            layout.units << cellText(bracketed ? cell.substr(1, cell.size() - 2) : cell == "-" ? "" : cell);
        }
        layout.body = next->end;
    }
}

void takeBareRows(TableLayout& layout, const TextSample& sample, TextPlace first) {
    layout.body = first;
    layout.names.resize(sample.rows.empty() ? sample.width : sample.filledRowWidth);
}

const Record& recordOnLine(const QString& path, const TextSample& sample, qsizetype line) {
    for (const auto* records : {&sample.records, &sample.comments}) {
        if (!records->empty() && records->front().start.line == line)
            return records->front();
    }
    throw TableError(path, {Tr::tr("line %1 is empty, so it cannot be the header.").arg(line), DialectPart::Header,
                            Tr::tr("Give --header another line.")});
}

} // namespace

bool TableLayout::fits(const Record& record) const {
    return record.width() == names.size() ||
           (record.width() == paddedWidth && record.width() > names.size() && filledWidth(record) <= names.size());
}

Separator likeliestSeparator(QByteArrayView text, const Dialect& dialect) {
    return likeliestSample(text, dialect).separator;
}

TableLayout findLayout(const QString& path, QByteArrayView text, const Dialect& dialect) {
    const TextSample sample = likeliestSample(text, dialect);
    if (sample.records.empty() && sample.unclosedLine)
        refuseOpenQuote(path, *sample.unclosedLine);
    if (sample.records.empty() && dialect.headerLine > 0)
        throw TableError(path, {Tr::tr("it has no rows from line %1 on.").arg(*dialect.headerLine), DialectPart::Header,
                                Tr::tr("Give --header an earlier line.")});
    if (sample.records.empty())
        refuseTable(path, Tr::tr("it has no rows of data."));
    TableLayout layout;
    layout.separator = sample.separator;
    layout.paddedWidth = sample.width;
    const Record& first = sample.records.front();
    if (dialect.headerLine == Dialect::noHeader) {
        takeBareRows(layout, sample, first.start);
    } else if (dialect.headerLine) {
        takeHeader(path, layout, recordOnLine(path, sample, *dialect.headerLine), sample, text);
    } else if (const Record* header = HeaderFinder(sample).header()) {
        takeHeader(path, layout, belowAnyGroups(*header, sample), sample, text);
        const bool plainlyYears = namesYears(*header, sample) && !holdsValue(header->cells.front());
        if (hasAnyValue(*header) && !layout.hasIndex && !plainlyYears)
            layout.assumption = {
                Tr::tr("line %1 is read as the header, though it holds numbers.").arg(layout.headerLine),
                DialectPart::Header, Tr::tr("If it is data, give --header none.")};
    } else {
        const TextPlace start = std::ranges::find_if(sample.records, [](const Record& record) {
                                    return filledWidth(record) > 1 || hasAnyValue(record);
                                })->start;
        if (sample.separator == Separator::Comma && sample.width == 2 && start.line > first.start.line)
            throw TableError(
                path,
                {Tr::tr("line %1 may be a title, or may name one column with decimal commas.").arg(first.start.line),
                 DialectPart::Header, Tr::tr("If it is a title, give --header none.")});
        takeBareRows(layout, sample, start);
        layout.assumption = {Tr::tr("no line names the columns, so line %1 is read as data.").arg(start.line),
                             DialectPart::Header, Tr::tr("If it is the header, give --header %1.").arg(start.line)};
    }
    if (layout.names.size() < 2)
        throw TableError(path,
                         {Tr::tr("line %1 should have at least two columns: an input and the target.")
                              .arg(std::max(layout.headerLine, first.start.line)),
                          DialectPart::Separator,
                          Tr::tr("Say what parts them with --separator, or which line names them with --header.")});
    if (layout.names.size() > maxInputs + (layout.hasIndex ? 2 : 1))
        throw TableError(path,
                         {Tr::tr("it has more columns than the limit of %1. Save it with fewer.").arg(maxInputs + 1)});
    layout.units.resize(layout.names.size());
    return layout;
}

void refuseOpenQuote(const QString& path, qsizetype line) {
    throw TableError(path, {Tr::tr("the quotation mark on line %1 is never closed.").arg(line)});
}

} // namespace fitlab
