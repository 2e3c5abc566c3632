#include "core/formats/files.h"

#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QDateTime>
#include <QFileInfo>
#include <QSaveFile>

namespace fitlab {

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    if (file.size() > maxFileBytes)
        throw InputError(Tr::tr("Cannot read %1: it is larger than the limit of 1 GiB.").arg(path));
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    const auto failure = [&] { return Tr::tr("Cannot write %1: %2.").arg(path, file.errorString()); };
    if (!file.open(QIODevice::WriteOnly))
        throw InputError(failure());
    // Qt 6.4's commit() hides a failed flush, and would put an empty file in the old one's place (QTBUG-75077).
    if (file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        throw std::runtime_error(failure().toStdString());
}

QString fileStamp(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? QString("%1 %2").arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size()) : QString();
}

} // namespace fitlab
