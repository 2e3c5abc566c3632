#include "core/formats/files.h"

#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonDocument>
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

QJsonObject parseJsonFile(const QByteArray& json, const QString& refusal) {
    QJsonParseError error{};
    QJsonObject object = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError)
        throw InputError(refusal + ' ' +
                         Tr::tr("It should be JSON in UTF-8, but has this fault: %1, on line %2.")
                             .arg(error.errorString())
                             .arg(json.left(error.offset).count('\n') + 1));
    return object;
}

void writeJsonFile(const QString& path, const QByteArray& json) {
    if (json.size() > maxFileBytes)
        throw InputError(Tr::tr("Cannot write %1: it would be larger than the limit of 1 GiB.").arg(path));
    writeFile(path, json);
}

void takeFormat(QJsonObject& object, int newest, const QString& refusal) {
    const QJsonValue format = object.take("format");
    if (format.toDouble() > newest)
        throw InputError(Tr::tr("it has format %1, from a newer Fitlab. This one reads up to format %2.")
                             .arg(format.toDouble())
                             .arg(newest));
    if (format.toInt() < 1)
        throw InputError(refusal + ' ' + Tr::tr("It lacks \"format\": %1.").arg(newest));
}

void requireShape(bool holds, const QString& key, const QString& rule) {
    if (!holds)
        throw InputError(rule.arg(key));
}

} // namespace fitlab
