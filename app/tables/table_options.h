#pragma once

// The command line's options for a table.

#include "core/data/table.h"
#include "core/formats/tables/dialect.h"

#include <QCommandLineParser>

namespace fitlab {

struct TableOptions {
    QString path;
    QStringList inputs;
    QString target;
    Dialect dialect;
    /// Empty to have none, where a scene's table had one.
    std::optional<QString> group{};

    /// Whether anything is said beyond the file's name.
    bool isDetailed() const { return !inputs.empty() || !target.isEmpty() || group || dialect != Dialect(); }
};

QList<QCommandLineOption> tableOptionList();
QString tableUsage();
/// Both throw InputError.
TableOptions readTableOptions(const QCommandLineParser& parser);
Table loadTable(const TableOptions& options, QStringList& warnings);
/// Imports a scene's table again. What the options leave out stays as it was. Throws InputError.
Table reloadTable(const Table& table, const TableOptions& options, QStringList& warnings);

} // namespace fitlab
