#include "core/labs/printout.h"

#include "core/data/dataset.h"
#include "core/scene/rules.h"
#include "core/support/json_lists.h"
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

void Printout::add(const Printout& more) {
    for (const QString& key : more.fields.keys())
        fields[key] = more.fields.value(key);
    warnings << more.warnings;
}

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

QString errorField(const Dataset& data) {
    if (!data.classes)
        return "mse";
    return data.classes->measure == ClassMeasure::Mistakes ? "error" : "log_loss";
}

Printout withNullErrorsExplained(Printout printout, const Dataset& data) {
    const QString noTestRows = noTestRowsCause();
    const QString missing = Tr::tr("a class without training rows has probability 0, and an infinite log loss");
    if (data.test.size() == 0)
        warnOfNulls(printout,
                    {{"test_" + errorField(data), noTestRows}, {"diagnosis", noTestRows}, {"log_loss", missing}});
    else
        warnOfNulls(printout, {{"test_log_loss", missing}, {"log_loss", missing}});
    return printout;
}

Printout sweepPrintout(const Scene& scene, const Sweep& sweep) {
    Printout printout{{{"over", sweep.over->id}, {"values", jsonList(sweep.values)}}, {}};
    if (!sweepRangeApplies(scene))
        printout.warnings << Tr::tr("sweep.over=%1 does not apply here, so the sweep is over %2.")
                                 .arg(scene.sweep.over->id, sweep.over->id);
    return printout;
}

} // namespace fitlab
