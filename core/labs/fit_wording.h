#pragma once

// What the verdict on a fit and its advice both say.

#include "core/data/dataset.h"

namespace fitlab {

/// All that `other` changes in `model`, such as "degree 2" or "degree 2 and squared loss".
QString changesText(const Model& model, const Model& other);

/// The error that a model is judged by, such as "the test MSE" or "the cross-validated log loss", and a value of it.
QString judgedErrorName(const Dataset& data);
QString judgedErrorText(double error, const Dataset& data);

} // namespace fitlab
