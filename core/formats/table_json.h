#pragma once

// A table as a scene file holds it. The readers throw InputError.

#include "core/data/table.h"

#include <QJsonObject>

namespace fitlab {

QJsonArray rowsToJson(const Table& table);
/// Without its origin, which has columns that the scene does not show.
QJsonObject tableToJson(const Table& table);
QJsonObject originToJson(const TableOrigin& origin);

/// `key` is for messages.
void readRows(Table& table, const QJsonValue& value, const QString& key);
void requireClassIndices(const Table& table, qsizetype classCount, const QString& key);
Table tableFromJson(const QJsonValue& value);

} // namespace fitlab
