#pragma once

#include "core/formats/tables/table_file.h"

namespace fitlab {

struct LeftOutRow {
    qsizetype line = 0;
    /// To follow “line 5”.
    QString cause;
};

/// What the user must hear about a table that was read.
struct ImportNotes {
    std::vector<ParseWarning> findings;
    /// The rows in the file, whether used or not.
    qsizetype rowCount = 0;
    qsizetype leftOutCount = 0;
    /// The first thousand of them, in order.
    std::vector<LeftOutRow> leftOut;

    bool empty() const { return findings.empty() && leftOutCount == 0; }
    /// The advice is about the command line's options. Without it they are for the window, which has room for only a
    /// few.
    QStringList warnings(const QString& source, bool withAdvice = true) const;
};

struct ImportedTable {
    Table table;
    ImportNotes notes;
};

/// Reads every row of the chosen columns. Throws InputError, naming the file.
ImportedTable importColumns(const TableFile& file, const ColumnChoice& choice, Monitor& monitor);

} // namespace fitlab
