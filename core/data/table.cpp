#include "core/data/table.h"

#include "core/support/bidi_text.h"
#include "core/support/resource_words.h"

namespace fitlab {

QString shownName(const Table& table, const QString& name) {
    return isolated(tableWords(table.name, name));
}

QStringList shownInputNames(const Table& table) {
    QStringList names;
    for (const QString& name : table.inputNames)
        names << shownName(table, name);
    return names;
}

} // namespace fitlab
