#include "core/formats/tables/sheet_text.h"

#include "core/formats/workbooks/package.h"
#include "core/support/number_text.h"

namespace fitlab {

QByteArray textAsCsv(std::string_view text) {
    QByteArray cell = QByteArrayView(text).toByteArray();
    return text.empty() ? cell : '"' + cell.replace('"', "\"\"").replace('\n', ' ').replace('\r', ' ') + '"';
}

QByteArray numberAsCsv(double value) {
    const QByteArray digits = exactText(value).toLatin1();
    // 1.234 could also be read as thousands, but 1.2340 cannot.
    const qsizetype point = digits.indexOf('.');
    return point > 0 && point + 4 == digits.size() && std::abs(value) >= 1 && !digits.contains('e') ? digits + '0'
                                                                                                    : digits;
}

void SheetText::add(qint64 column, const QByteArray& cell, qint64 copies) {
    if (cell.isEmpty())
        return;
    if (column < m_open.endColumn)
        refuseDamagedWorkbook();
    if (m_open.cells.isEmpty())
        m_open.firstColumn = m_open.endColumn = column;
    m_bytes += column - m_open.endColumn + copies * (cell.size() + 1);
    if (m_bytes > maxWorkbookBytes)
        refuseHugeWorkbook();
    m_open.cells.append(column - m_open.endColumn, ',');
    for (qint64 copy = 0; copy < copies; ++copy)
        m_open.cells.append(cell).append(',');
    m_open.endColumn = column + copies;
}

void SheetText::endRow(qint64 row, qint64 copies, bool isHidden) {
    if (m_open.cells.isEmpty())
        return;
    if (row < (m_rows.empty() ? 0 : m_rows.back().number + m_rows.back().copies))
        refuseDamagedWorkbook();
    m_open.number = row;
    m_open.copies = copies;
    m_open.isHidden = isHidden;
    if (isHidden)
        m_hidden = {m_hidden.count + copies, m_hidden.count == 0 ? row + 1 : m_hidden.firstLine};
    m_rows.push_back(std::exchange(m_open, {}));
}

QByteArray SheetText::text(bool withHiddenRows) const {
    if (m_rows.empty())
        return {};
    const qint64 first = std::ranges::min_element(m_rows, {}, &Row::firstColumn)->firstColumn;
    const qint64 end = std::ranges::max_element(m_rows, {}, &Row::endColumn)->endColumn;
    auto size = static_cast<double>(m_rows.back().number);
    for (const Row& row : m_rows)
        size += static_cast<double>(row.copies) *
                static_cast<double>(row.firstColumn - first + row.cells.size() + end - row.endColumn);
    if (size > maxWorkbookBytes)
        refuseHugeWorkbook();
    QByteArray csv;
    qint64 lines = 0;
    for (const Row& row : m_rows) {
        if (row.isHidden && !withHiddenRows)
            continue;
        csv.append(row.number - lines, '\n');
        for (lines = row.number; lines < row.number + row.copies; ++lines)
            csv.append(row.firstColumn - first, ',').append(row.cells).append(end - row.endColumn, ',').back() = '\n';
    }
    return csv;
}

} // namespace fitlab
