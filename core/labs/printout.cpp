#include "core/labs/printout.h"

#include "core/support/tr.h"

#include <QJsonArray>

namespace fitlab {
namespace {

bool holdsNull(const QJsonValue& value) {
    const auto anyOf = [](const auto& items) {
        return std::any_of(items.begin(), items.end(), [](const QJsonValue& item) { return holdsNull(item); });
    };
    if (value.isArray())
        return anyOf(value.toArray());
    if (value.isObject())
        return anyOf(value.toObject());
    return value.isNull() || (value.isDouble() && !std::isfinite(value.toDouble()));
}

} // namespace

void warnOfNulls(Printout& printout, const std::vector<std::pair<QString, QString>>& causes) {
    for (const QString& key : printout.fields.keys()) {
        if (!holdsNull(printout.fields.value(key)))
            continue;
        const auto known = std::ranges::find(causes, key, &std::pair<QString, QString>::first);
        const QString cause = known != causes.end() ? known->second : Tr::tr("a value is too large for a double");
        printout.warnings << Tr::tr("%1 holds null: %2.").arg(key, cause);
    }
}

QString noTestRowsCause() {
    return Tr::tr("there are no test rows, because data.test_fraction holds none out");
}

} // namespace fitlab
