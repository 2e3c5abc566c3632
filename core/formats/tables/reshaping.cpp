#include "core/formats/tables/reshaping.h"

#include "core/formats/tables/cell_text.h"
#include "core/formats/tables/layout.h"
#include "core/formats/tables/sheet_text.h"

#include <QRegularExpression>

namespace fitlab {
namespace {

constexpr qsizetype maxRowsAcross = 5;

QByteArray csvLineOf(const std::vector<std::string>& cells) {
    QByteArrayList quoted;
    for (const std::string& cell : cells)
        quoted << textAsCsv(cell);
    return quoted.join(',') + '\n';
}

/// Decimal commas are possible where the coordinates are parted by more than a comma.
std::vector<std::string> coordinatesOf(const QString& inside) {
    const bool spaced = inside.contains(", ") && inside.count(',') <= 2 * inside.count(", ") + 1;
    std::vector<std::string> cells;
    for (const QString& cell : inside.split(inside.contains(';') ? ";" : spaced ? ", " : ","))
        cells.push_back(cell.trimmed().toStdString());
    return cells;
}

/// Without empty cells at its ends, and with “x = [0” and “4]” parted from their name and brackets.
std::vector<std::string> bareCellsOf(const Record& record) {
    static const QRegularExpression named(R"(^([^:=]*[^:= ]) ?[:=] ?[\[{(]?(.*)$)");
    std::vector<std::string> cells(std::ranges::find_if_not(record.cells, &std::string::empty), record.cells.end());
    while (cells.back().empty())
        cells.pop_back();
    const QRegularExpressionMatch match = named.match(cellText(cells.front()));
    const std::string first = match.captured(2).toStdString();
    if (match.hasMatch() && isWordCell(cells.front()) && (first.empty() || holdsValue(first))) {
        cells.front() = match.captured(1).toStdString();
        if (!first.empty())
            cells.insert(cells.begin() + 1, first);
        if (std::string_view("]})").find(cells.back().back()) != std::string_view::npos && !holdsValue(cells.back()))
            cells.back().pop_back();
    }
    return cells;
}

bool isNamedRow(const std::vector<std::string>& cells) {
    return isWordCell(cells.front()) && 2 * std::ranges::count_if(cells, holdsValue) > std::ssize(cells);
}

} // namespace

std::optional<QByteArray> pointsAsRows(const QByteArray& text) {
    static const QRegularExpression point(R"([(\[]([^()\[\]",;]+[,;][^()\[\]"]+)[)\]])");
    static const QRegularExpression punctuation(R"(^(?:[\s",;.{}\[\]]|and|\b[A-Z]\d?\b ?=?)*$)");
    // (1,234),(5,678) are two negative amounts.
    static const QRegularExpression amounts(R"re(\(\d{1,3}(,\d{3})+(\.\d+)?\)"?[,;\t]"?\()re");
    if (!text.contains('(') && !text.contains('['))
        return std::nullopt;
    QByteArray csv;
    // How many more points there are than other lines with numbers.
    qsizetype lead = 0;
    bool anyPoint = false;
    for (const QByteArray& bytes : text.split('\n')) {
        const QString line = QString::fromUtf8(bytes);
        if (!line.contains(point) || !QString(line).remove(point).contains(punctuation) || line.contains(amounts)) {
            lead -= std::ranges::any_of(bytes, isAsciiDigit) ? 1 : 0;
            const bool isTitle = !anyPoint && !bytes.contains(',') && !bytes.contains('\t');
            csv += (isTitle ? QByteArray() : QByteArray(bytes).replace('\t', ',')) + '\n';
            continue;
        }
        for (const QRegularExpressionMatch& match : point.globalMatch(line)) {
            anyPoint = true;
            csv += csvLineOf(coordinatesOf(match.captured(1)));
            lead += std::ranges::any_of(bytes, isAsciiDigit) ? 1 : 0;
        }
    }
    return lead > 0 ? std::optional(csv) : std::nullopt;
}

std::optional<QByteArray> columnsAsRows(const QByteArray& text, const Dialect& dialect) {
    if (dialect.headerLine)
        return std::nullopt;
    std::vector<std::vector<std::string>> rows;
    qsizetype firstIndent = 0;
    RecordReader reader(text, likeliestSeparator(text, dialect));
    while (const Record* record = reader.next()) {
        std::vector<std::string> cells = bareCellsOf(*record);
        const bool isTitle = cells.size() == 1 && rows.empty();
        // Markdown draws a line of hyphens below the first row.
        const bool isRule = std::ranges::all_of(
            cells, [](const std::string& cell) { return cell.find_first_not_of("-:") == std::string::npos; });
        if (record->isComment || isTitle || isRule)
            continue;
        const qsizetype indent = std::ranges::find_if_not(record->cells, &std::string::empty) - record->cells.begin();
        firstIndent = rows.empty() ? indent : firstIndent;
        if (!isNamedRow(cells) || indent != firstIndent || std::ssize(rows) == maxRowsAcross ||
            record->width() == maxCellsKept)
            return std::nullopt;
        rows.push_back(std::move(cells));
    }
    if (reader.unclosedLine() || rows.size() < 2)
        return std::nullopt;
    const std::size_t width = std::ranges::max_element(rows, {}, &std::vector<std::string>::size)->size();
    // More rows may well be examples, above all under a row of years.
    const bool endsWithY = rows.back().front() == "y" || rows.back().front() == "Y";
    if (!endsWithY && (width < 4 || (rows.size() > 2 && (width <= 2 * rows.size() || isYearCell(rows.front()[1])))))
        return std::nullopt;
    QByteArray csv;
    for (std::size_t column = 0; column < width; ++column) {
        std::vector<std::string> cells(rows.size());
        std::ranges::transform(rows, cells.begin(),
                               [column](const auto& row) { return column < row.size() ? row[column] : ""; });
        csv += csvLineOf(cells);
    }
    return csv;
}

} // namespace fitlab
