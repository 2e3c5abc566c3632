#pragma once

#include <QByteArray>
#include <QString>

namespace fitlab {

inline constexpr qint64 maxFileBytes = qint64{1} << 30;

/// Throws InputError, naming the file, when it cannot be read or is too large.
QByteArray readFile(const QString& path);

/// Replaces the file whole or not at all. Throws InputError when the path cannot be written to, and
/// std::runtime_error when writing fails part way.
void writeFile(const QString& path, const QByteArray& bytes);

/// Differs once the file has been written again. Empty when there is no such file.
QString fileStamp(const QString& path);

} // namespace fitlab
