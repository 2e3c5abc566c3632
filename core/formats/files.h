#pragma once

#include <QJsonObject>

namespace fitlab {

inline constexpr qint64 maxFileBytes = qint64{1} << 30;

/// Throws InputError, naming the file, when it cannot be read or is too large.
QByteArray readFile(const QString& path);

/// Replaces the file whole or not at all. Throws InputError when the path cannot be written to, and
/// std::runtime_error when writing fails part way.
void writeFile(const QString& path, const QByteArray& bytes);

/// Differs once the file has been written again. Empty when there is no such file.
QString fileStamp(const QString& path);

// What scene and lesson files have in common. Each function throws InputError. `refusal` is the sentence that
// says what kind of file this is not.

QJsonObject parseJsonFile(const QByteArray& json, const QString& refusal);

/// As writeFile, but refuses what would be too large for readFile.
void writeJsonFile(const QString& path, const QByteArray& json);

/// Removes the "format" key, and refuses a format that is newer than `newest`.
void takeFormat(QJsonObject& object, int newest, const QString& refusal);

/// The last argument of `rule` is still open, for the key: "%1 must be a list."
void requireShape(bool holds, const QString& key, const QString& rule);

} // namespace fitlab
