#pragma once

#include "core/scene/table.h"
#include "core/support/monitor.h"

namespace fitlab {

/// A delimited text file as read, before any columns are chosen.
struct TableFile {
    struct Column {
        QString name;
        /// NaN where the cell is not a usable number.
        std::vector<double> values;
        /// The first few such cells, by row.
        std::vector<std::pair<qsizetype, QString>> unusable;

        /// Its different texts, while they are few enough to be labels, and each row's place among them, or −1.
        QStringList labels{};
        std::vector<std::int8_t> labelOfRow{};

        bool isMostlyNumbers() const;
        bool holdsLabels() const { return !isMostlyNumbers() && !labels.empty() && labels.size() <= maxClasses; }
    };

    struct RaggedLine {
        qsizetype line;
        qsizetype cellCount;
    };

    QString path;
    std::vector<Column> columns;
    /// The line on which each row starts.
    std::vector<qsizetype> lines;
    /// Lines with more or fewer cells than the header.
    std::vector<RaggedLine> ragged;
};

struct ColumnChoice {
    std::vector<qsizetype> inputs;
    qsizetype target = 0;
};

struct ImportedTable {
    Table table;
    /// Which rows were left out, and why. Empty when none were.
    QString warning;
};

// Each of these throws InputError, naming the file.

/// Reads UTF-8 text with a header row, separated by commas, semicolons or tabs.
TableFile readTableFile(const QString& path, Monitor& monitor);

/// Finds columns by name, whatever their case. In a table of two columns, what is not named is the other one.
ColumnChoice chooseColumns(const TableFile& file, const QStringList& inputs, const QString& target);

ImportedTable importColumns(const TableFile& file, const ColumnChoice& choice);

} // namespace fitlab
