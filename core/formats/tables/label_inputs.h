#pragma once

#include "core/data/table.h"

namespace fitlab {

/// Labels that an input column holds, in the order in which its cells number them.
using LabelsByInput = std::map<qsizetype, QStringList>;

/// If `byValue`, numbers come first and go by their value.
void sortLabels(QStringList& labels, bool byValue);

/// Those of a column's labels that some row has.
QStringList labelsInUse(const Table& table, qsizetype column, const QStringList& labels);

/// Gives each cell of the column its label's place in `after`, for that in `before`.
void renumberLabels(Table& table, qsizetype column, const QStringList& before, const QStringList& after);

/// Puts a 0/1 input for each label but the first in the place of each of these inputs.
void expandLabels(Table& table, const LabelsByInput& labels);

} // namespace fitlab
