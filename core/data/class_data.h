#pragma once

#include "core/data/dataset.h"

namespace fitlab {

/// The scene's data as classes: y holds each row's class, from 0, in the order of the sorted labels.
/// Throws InputError for a table whose target has too many values.
Dataset makeClassDataset(const Scene& scene);

/// Classes if the scene classifies, and otherwise numbers.
Dataset datasetFor(const Scene& scene);

} // namespace fitlab
