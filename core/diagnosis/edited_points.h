#pragma once

// Points that were moved by hand may no longer be a sample of the function that they were drawn from.

#include "core/data/dataset.h"

namespace fitlab {

/// The edited training rows that lie over 4σ from the true function, the farthest first. At most `maxOutliers`.
std::vector<Index> outliersOfTruth(const Dataset& data);

/// Whether the training rows, but for such outliers, could have been drawn from the truth.
bool followsTruth(const Dataset& data);

/// The same rows as a table with nothing held out.
Dataset withoutTruth(Dataset data);

inline bool hasLostItsTruth(const Dataset& data) {
    return data.isEdited && !data.knowsTruth();
}

} // namespace fitlab
