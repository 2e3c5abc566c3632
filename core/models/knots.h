#pragma once

#include "core/models/features.h"
#include "core/models/model.h"

namespace fitlab {

/// Where the model's rule puts the knots for these rows, in ascending order. Some may repeat, or lie on or beyond the
/// ends of the range. Throws InputError past the limit on the search for the best cuts.
std::vector<double> knotsFor(const Model& model, const TrainingInputs& inputs);

} // namespace fitlab
