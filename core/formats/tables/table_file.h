#pragma once

#include "core/data/table.h"
#include "core/formats/tables/column_survey.h"
#include "core/formats/tables/layout.h"
#include "core/formats/tables/table_text.h"

namespace fitlab {

/// A text or a sheet in which a table has been found, before any columns are chosen. Only its first rows have been
/// split.
struct TableFile {
    struct Column {
        QString name;
        QString unit;
        /// As far as its own first rows tell.
        ColumnFormat format;
        bool holdsLabels = false;
        /// It has neither a name nor any cells, as a margin of a sheet.
        bool isBlank = false;
        std::optional<ColumnDeclaration> declaration{};

        /// The name with its unit.
        QString title() const;
        /// The name without a unit in brackets at its end.
        QString shortName() const;
    };

    /// The name of its source, with that of the sheet if there are several.
    QString path;
    Dialect dialect;
    /// As it was read, and with a row for each example. They differ only if it had to be reshaped.
    QByteArray original{};
    QByteArray text{};
    /// Its lines were the columns of the original.
    bool ranAcross = false;
    TableLayout layout{};
    std::vector<Column> columns{};
    std::vector<Record> firstRows{};
    /// Of each column's first rows.
    std::vector<ColumnSurvey> surveys{};
    /// Empty unless it had to be detected.
    QString detectedEncoding{};
    /// About the file as a whole.
    std::vector<ParseWarning> warnings{};
    /// Of a workbook: the names of all its sheets, and the place of this one.
    QStringList sheets{};
    qsizetype sheet = 0;

    QStringList columnNames() const;
    /// The labels in a column's first rows, sorted.
    QStringList firstLabels(qsizetype column) const;
    /// The columns but for an index and blank ones.
    std::vector<qsizetype> dataColumns() const;
    /// One that has seen no cells yet.
    ColumnSurvey newSurvey(qsizetype column) const;
    /// For a name or a label that is in use: a warning if it depends on an encoding that was detected.
    std::optional<ParseWarning> decodingWarning(const QString& word) const;
};

struct ColumnChoice {
    std::vector<qsizetype> inputs;
    qsizetype target = 0;
    /// The column that says which rows belong together.
    std::optional<qsizetype> group{};
    /// Computed columns, which are numbered on after the file's own.
    QStringList formulas{};

    bool operator==(const ColumnChoice&) const = default;
};

// Each of these throws InputError, naming the file.

TableFile readTableFile(const TableSource& source, const Dialect& dialect, Monitor& monitor);

/// By name, whatever its case.
std::optional<qsizetype> findColumn(const TableFile& file, const QString& given);
/// The same, or else by number from 1.
qsizetype columnNamed(const TableFile& file, const QString& given);

/// Each is a column's name, in any case, or else its number or a formula. In a table of two columns, what is not named
/// is the other one.
ColumnChoice chooseColumns(const TableFile& file, const QStringList& inputs, const QString& target);

/// The same, where what is not named stays as it was. A new target ceases to be an input.
ColumnChoice chooseColumns(const TableFile& file, const QStringList& inputs, const QString& target,
                           ColumnChoice before);

/// A first guess, for the user to change: the last column of numbers or labels, from the first of numbers or dates.
ColumnChoice suggestColumns(const TableFile& file);

[[noreturn]] void refuseTooManyRows(const QString& path);

} // namespace fitlab
