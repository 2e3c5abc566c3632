#pragma once

#include "core/data/table.h"

namespace fitlab {

/// Labels that an input column holds, in the order in which its cells number them.
using LabelsByInput = std::map<qsizetype, QStringList>;

/// Sorts the labels of one column, drops those that no row has, and numbers the cells anew.
QStringList sortLabels(Table& table, qsizetype column, const QStringList& labels);

/// Puts a 0/1 input for each label but the first in the place of each of these inputs.
void expandLabels(Table& table, const LabelsByInput& labels);

} // namespace fitlab
