#pragma once

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace fitlab {

struct Printout {
    QJsonObject fields;
    QStringList warnings;
};

/// Adds a warning for each field that holds a null, which is how JSON gets what is undefined or infinite.
/// `causes` gives the reason for the fields that have a known one.
void warnOfNulls(Printout& printout, const std::vector<std::pair<QString, QString>>& causes = {});

QString noTestRowsCause();

} // namespace fitlab
