#include "core/formats/tables/summary_rows.h"

#include "core/formats/tables/cell_text.h"

namespace fitlab {

void SummaryRows::add(const Record& row) {
    ++m_rowCount;
    bool leads = true;
    for (qsizetype column = 0; column < row.width(); ++column) {
        const std::string& cell = row.cells[column];
        const SummaryWord word = summaryWordOf(cell);
        if (word == SummaryWord::Total && leads && column != m_targetColumn) {
            m_certainLines.insert(row.start.line);
        } else if (word == SummaryWord::Total || (word == SummaryWord::Average && leads)) {
            Sighting& sighting = m_lastSightings[cell];
            sighting = {sighting.count + 1, m_rowCount, row.start.line};
        }
        leads = leads && cell.empty();
    }
}

std::set<qsizetype> SummaryRows::lines() const {
    // A word that could be a category counts only if it comes once, among such words at the foot of the table.
    std::set<qsizetype> found = m_certainLines;
    const qsizetype footRows = std::ssize(m_lastSightings) + (m_certainLines.empty() ? 0 : 1);
    for (const auto& [word, sighting] : m_lastSightings) {
        if (sighting.count == 1 && sighting.row > m_rowCount - footRows)
            found.insert(sighting.line);
    }
    return found;
}

} // namespace fitlab
