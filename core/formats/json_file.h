#pragma once

// What scene and lesson files have in common. `kind` is the word for the file. Each function throws InputError.

#include <QJsonObject>

namespace fitlab {

QJsonObject parseJsonFile(const QByteArray& json, const QString& kind);

/// Removes the "format" key, and refuses a format that is newer than `newest`.
void takeFormat(QJsonObject& object, int newest, const QString& kind);

void requireShape(bool holds, const QString& key, const QString& shape);

} // namespace fitlab
