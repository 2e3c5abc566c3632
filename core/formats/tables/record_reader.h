#pragma once

#include "core/formats/tables/dialect.h"

#include <memory>
#include <string>
#include <vector>

struct csv_parser; // NOLINT(readability-identifier-naming): libcsv's name

namespace fitlab {

/// A place in a table's text at which a line starts.
struct TextPlace {
    qsizetype offset = 0;
    qsizetype line = 1;
};

/// Cells past this many in one record are dropped. It is twice the width of a spreadsheet.
inline constexpr qsizetype maxCellsKept = 1 << 15;

/// One row of cells, which may take several lines.
struct Record {
    /// Without their quotation marks and the spaces around them.
    std::vector<std::string> cells;
    TextPlace start;
    TextPlace end;
    /// The cells are then those after the #.
    bool isComment = false;
    bool followsBlank = false;

    qsizetype width() const { return std::ssize(cells); }
};

/// The character between cells. For gaps of spaces it is a tab, which they are turned into.
char delimiterOf(Separator separator);

/// Splits text from TableText into records, and skips the empty ones.
class RecordReader {
public:
    RecordReader(QByteArrayView text, Separator separator, TextPlace from = {});
    ~RecordReader();
    Q_DISABLE_COPY_MOVE(RecordReader)

    /// Null at the end. The record lasts until the next call.
    const Record* next();

    /// After the end: the line of a quotation mark that was never closed.
    std::optional<qsizetype> unclosedLine() const { return m_unclosedLine; }

private:
    bool readRecord();
    QByteArrayView takeLine();
    void parse(QByteArrayView line);
    QByteArrayView withTabsForGaps(QByteArrayView line);
    static void onCell(void* bytes, std::size_t length, void* self);
    static void onRecordEnd(int, void* self);

    QByteArrayView m_text;
    Separator m_separator;
    TextPlace m_place;
    std::unique_ptr<csv_parser> m_parser;
    Record m_record;
    bool m_finished = false;
    bool m_inQuotes = false;
    std::string m_tabbed;
    std::optional<qsizetype> m_unclosedLine;
};

/// Never more than the number of records, and much quicker than reading them. Stops counting at `enough`.
qsizetype leastRecordCount(QByteArrayView text, qsizetype enough);

} // namespace fitlab
