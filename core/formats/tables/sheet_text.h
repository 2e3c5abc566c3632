#pragma once

#include <QByteArray>
#include <QString>

#include <string_view>
#include <vector>

namespace fitlab {

/// A cell of CSV that can only be read as this text, or as this number.
QByteArray textAsCsv(std::string_view text);
QByteArray numberAsCsv(double value);

/// Writes cells as CSV in which each row is on the line of its number, so that messages name the rows of the sheet.
/// Empty columns on the left are dropped. Throws InputError past a limit.
class SheetText {
public:
    /// Cells come from left to right, and rows from the top. Both count from 0.
    void add(qint64 column, const QByteArray& cell, qint64 copies = 1);
    void endRow(qint64 row, qint64 copies = 1, bool isHidden = false);

    /// A hidden row is otherwise an empty line.
    QByteArray text(bool withHiddenRows = false) const;

    struct HiddenRows {
        qint64 count = 0;
        qint64 firstLine = 0;
    };
    /// Those that have cells.
    const HiddenRows& hiddenRows() const { return m_hidden; }

private:
    struct Row {
        qint64 number = 0;
        qint64 copies = 0;
        qint64 firstColumn = 0;
        qint64 endColumn = 0;
        QByteArray cells;
        bool isHidden = false;
    };

    std::vector<Row> m_rows;
    Row m_open;
    HiddenRows m_hidden;
    qint64 m_bytes = 0;
};

} // namespace fitlab
