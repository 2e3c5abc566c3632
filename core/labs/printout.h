#pragma once

#include "core/scene/scene.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace fitlab {

struct Dataset;

struct Printout {
    QJsonObject fields;
    QStringList warnings;

    void add(const Printout& more);
};

/// Adds a warning for each field that holds a null, which is how JSON gets what is undefined or infinite.
/// `causes` gives the reason for the fields that have a known one.
void warnOfNulls(Printout& printout, const std::vector<std::pair<QString, QString>>& causes = {});

QString noTestRowsCause();

/// "mse", or for classes "error" or "log_loss".
QString errorField(const Dataset& data);

/// Warns of the nulls in errors. Without test rows, whatever comes from them is null for that reason.
Printout withNullErrorsExplained(Printout printout, const Dataset& data);

/// Starts a printout with the sweep, and says so when that is not the one asked for.
Printout sweepPrintout(const Scene& scene, const Sweep& sweep);

} // namespace fitlab
