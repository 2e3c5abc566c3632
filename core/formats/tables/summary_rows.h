#pragma once

#include "core/formats/tables/record_reader.h"

#include <map>
#include <set>

namespace fitlab {

/// Finds the rows that are labelled as totals or averages of the others.
class SummaryRows {
public:
    /// A word in the target's column may be a class.
    explicit SummaryRows(qsizetype targetColumn) : m_targetColumn(targetColumn) {}

    /// Takes every row in turn.
    void add(const Record& row);

    std::set<qsizetype> lines() const;

private:
    struct Sighting {
        qsizetype count = 0;
        qsizetype row = 0;
        qsizetype line = 0;
    };

    qsizetype m_targetColumn;
    qsizetype m_rowCount = 0;
    std::set<qsizetype> m_certainLines;
    std::map<std::string, Sighting> m_lastSightings;
};

} // namespace fitlab
