#include "core/formats/json_file.h"

#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QJsonDocument>

namespace fitlab {

QJsonObject parseJsonFile(const QByteArray& json, const QString& kind) {
    QJsonParseError error{};
    QJsonObject object = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError)
        throw InputError(Tr::tr("this is not a %1, or it is damaged: %2 on line %3. A %1 is JSON in UTF-8.")
                             .arg(kind, error.errorString())
                             .arg(json.left(error.offset).count('\n') + 1));
    return object;
}

void takeFormat(QJsonObject& object, int newest, const QString& kind) {
    const QJsonValue format = object.take("format");
    if (format.toDouble() > newest)
        throw InputError(Tr::tr("it has format %1, from a newer Fitlab. This one reads up to format %2.")
                             .arg(format.toDouble())
                             .arg(newest));
    if (format.toInt() < 1)
        throw InputError(Tr::tr("this is not a %1: it lacks \"format\": %2.").arg(kind).arg(newest));
}

void requireShape(bool holds, const QString& key, const QString& shape) {
    if (!holds)
        throw InputError(Tr::tr("%1 must be %2.").arg(key, shape));
}

} // namespace fitlab
