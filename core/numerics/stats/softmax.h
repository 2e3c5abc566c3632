#pragma once

#include "core/numerics/linalg/matrix.h"

namespace fitlab {

/// log p for each row of class scores, by the softmax formula. It keeps its digits for scores of any size, and a
/// score of −∞ gives −∞.
Matrix logProbabilities(const Matrix& scores);
/// p itself, which is quicker. Below 10⁻¹⁰⁰ it is 0.
Matrix probabilitiesOf(const Matrix& scores);

} // namespace fitlab
