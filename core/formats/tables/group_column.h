#pragma once

#include "core/formats/tables/table_file.h"

#include <map>

namespace fitlab {

/// Reads the column that says which rows belong together. Its values become numbers in the order of first appearance,
/// so that a table holds nobody's name.
class GroupColumn {
public:
    /// The file must outlive it.
    GroupColumn(const TableFile& file, qsizetype column) : m_file(file), m_column(column) {}

    /// Why the row has no group, to follow “line 5”. Nothing when it has one.
    std::optional<QString> whyMissing(const Record& record) const;
    /// For each row of the table in turn.
    void add(const Record& record);

    /// Gives the finished table its groups, and returns what the user should hear of them. Throws InputError when all
    /// the rows are one group.
    std::vector<ParseWarning> giveTo(Table& table) const;

private:
    const TableFile::Column& column() const { return m_file.columns[m_column]; }
    /// The same for 7, 07 and 7.0.
    QString valueOf(const std::string& cell) const;

    const TableFile& m_file;
    qsizetype m_column;
    std::map<QString, int> m_numbers;
    std::vector<int> m_ofRow;
};

} // namespace fitlab
