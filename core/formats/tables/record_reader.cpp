#include "core/formats/tables/record_reader.h"

#include "core/formats/tables/cell_text.h"

#include <csv.h>

#include <algorithm>

namespace fitlab {
namespace {

/// A # may also be the name of a column, or begin a spreadsheet's error.
bool isCommentLine(QByteArrayView line, char delimiter) {
    if (line.startsWith("```"))
        return true;
    return line.startsWith('#') && line[1] != delimiter && !startsWithSheetError({line.begin(), line.end()});
}

} // namespace

char delimiterOf(Separator separator) {
    switch (separator) {
    case Separator::Comma: return ',';
    case Separator::Semicolon: return ';';
    case Separator::Bar: return '|';
    default: return '\t';
    }
}

RecordReader::RecordReader(QByteArrayView text, Separator separator, TextPlace from)
    : m_text(text), m_separator(separator), m_place(from), m_parser(std::make_unique<csv_parser>()) {
    csv_init(m_parser.get(), 0);
    csv_set_delim(m_parser.get(), delimiterOf(separator));
    csv_set_space_func(m_parser.get(), [](unsigned char character) { return character == ' ' ? 1 : 0; });
    // The buffer grows by this much at a time, and a stray quotation mark can make a cell of the whole file.
    csv_set_blk_size(m_parser.get(), 1 << 18);
}

RecordReader::~RecordReader() {
    csv_free(m_parser.get());
}

const Record* RecordReader::next() {
    m_record.followsBlank = false;
    while (readRecord()) {
        if (!std::ranges::all_of(m_record.cells, &std::string::empty))
            return &m_record;
        m_record.followsBlank = true;
    }
    return nullptr;
}

bool RecordReader::readRecord() {
    if (m_place.offset >= m_text.size())
        return false;
    m_record.cells.clear();
    m_record.start = m_place;
    m_finished = m_inQuotes = false;
    const QByteArrayView line = takeLine();
    m_record.isComment = isCommentLine(line, delimiterOf(m_separator));
    parse(m_record.isComment ? line.sliced(1) : line);
    if (m_record.isComment || line.trimmed().empty()) {
        csv_fini(m_parser.get(), onCell, onRecordEnd, this);
        m_finished = true;
    }
    while (!m_finished && m_place.offset < m_text.size())
        parse(takeLine());
    if (!m_finished)
        m_unclosedLine = m_record.start.line;
    m_record.end = m_place;
    return m_finished;
}

QByteArrayView RecordReader::takeLine() {
    const qsizetype start = m_place.offset;
    const qsizetype lineEnd = m_text.indexOf('\n', start);
    m_place = {lineEnd < 0 ? m_text.size() : lineEnd + 1, m_place.line + 1};
    return m_text.sliced(start, m_place.offset - start);
}

void RecordReader::parse(QByteArrayView line) {
    if (m_separator == Separator::Spaces || m_separator == Separator::Aligned)
        line = withTabsForGaps(line);
    csv_parse(m_parser.get(), line.data(), line.size(), onCell, onRecordEnd, this);
}

/// libcsv takes one character between cells, so each gap outside quotation marks becomes one tab.
QByteArrayView RecordReader::withTabsForGaps(QByteArrayView line) {
    m_tabbed.clear();
    int gap = 0;
    for (const char character : line) {
        if (!m_inQuotes && (character == ' ' || character == '\t')) {
            gap += character == '\t' ? 2 : 1;
            continue;
        }
        if (gap > 0 && !m_tabbed.empty() && character != '\n')
            m_tabbed += gap > 1 || m_separator == Separator::Spaces ? '\t' : ' ';
        gap = 0;
        if (character == '"' && (m_inQuotes || m_tabbed.empty() || m_tabbed.back() == '\t' || m_tabbed.back() == '"'))
            m_inQuotes = !m_inQuotes;
        m_tabbed += character;
    }
    return m_tabbed;
}

void RecordReader::onCell(void* bytes, std::size_t length, void* self) {
    Record& record = static_cast<RecordReader*>(self)->m_record;
    if (record.width() < maxCellsKept)
        record.cells.emplace_back(trimmedCell({static_cast<char*>(bytes), length}));
}

void RecordReader::onRecordEnd(int, void* self) {
    static_cast<RecordReader*>(self)->m_finished = true;
}

qsizetype leastRecordCount(QByteArrayView text, qsizetype enough) {
    qsizetype count = 0;
    bool inQuotes = false;
    for (qsizetype start = 0, end = 0; count < enough && (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
        const QByteArrayView line = text.sliced(start, end - start);
        if (!inQuotes && !line.startsWith('#') && std::ranges::any_of(line, isAsciiDigit))
            ++count;
        if (line.contains('"') && std::ranges::count(line, '"') % 2 == 1)
            inQuotes = !inQuotes;
    }
    return count;
}

} // namespace fitlab
