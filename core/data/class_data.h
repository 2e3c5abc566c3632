#pragma once

#include "core/data/dataset.h"

namespace fitlab {

/// The table, or else the synthetic classes: y holds each row's class, from 0, in the order of the sorted labels.
/// Throws InputError for a table whose target has too many values.
Dataset makeClassDataset(const DataOptions& source, const ClassOptions& synthetic, ClassifierKind kind,
                         ClassMeasure measure, std::int64_t seed);

} // namespace fitlab
