#pragma once

#include "core/data/table.h"
#include "core/formats/tables/column_survey.h"
#include "core/formats/tables/layout.h"
#include "core/formats/tables/table_text.h"

namespace fitlab {

/// A text file in which a table has been found, before any columns are chosen. Only its first rows have been split.
struct TableFile {
    struct Column {
        QString name;
        QString unit;
        /// As far as the first rows tell.
        ColumnFormat format;
        bool holdsLabels = false;

        /// The name with its unit.
        QString title() const;
    };

    /// The name of its source.
    QString path;
    Dialect dialect;
    QByteArray text;
    TableLayout layout;
    std::vector<Column> columns;
    std::vector<Record> firstRows;
    /// From all the columns of the first rows.
    MarkVotes marks;

    /// The columns but for an index.
    qsizetype dataColumnCount() const { return std::ssize(columns) - (layout.hasIndex ? 1 : 0); }
};

struct ColumnChoice {
    std::vector<qsizetype> inputs;
    qsizetype target = 0;
};

// Each of these throws InputError, naming the file.

TableFile readTableFile(const TableSource& source, const Dialect& dialect, Monitor& monitor);

/// Finds columns by name, whatever their case, or else by number. In a table of two columns, what is not named is the
/// other one.
ColumnChoice chooseColumns(const TableFile& file, const QStringList& inputs, const QString& target);

/// A first guess, for the user to change: the last column of numbers or labels, from the first of numbers or dates.
ColumnChoice suggestColumns(const TableFile& file);

[[noreturn]] void refuseTooManyRows(const QString& path);

} // namespace fitlab
