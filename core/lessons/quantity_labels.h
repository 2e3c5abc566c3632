#pragma once

// The quantities of a lesson in plain words.

#include "core/lessons/claim.h"

namespace fitlab {

/// For a key such as `train_error` or `model.degree`. A key without a label is returned as it is.
QString quantityLabel(const QString& key);

/// The keys of the results that the facts hold, and then those of the scene's number controls.
QStringList quantitiesIn(const Facts& facts);

/// Throws an InputError that names the key, if `typed` is a quantity's label or a misspelling of its key.
void refuseNearMiss(const QString& typed);

} // namespace fitlab
