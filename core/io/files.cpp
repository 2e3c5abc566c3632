#include "core/io/files.h"

#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QFile>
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
    if (file.write(bytes) != bytes.size() || !file.commit())
        throw std::runtime_error(failure().toStdString());
}

} // namespace fitlab
