#pragma once

#include "core/figure/figure.h"

namespace fitlab {

/// Rings those of the figure's training points that show one of these rows, each of which lists its inputs and then its
/// target.
void ringOutliers(Figure& figure, const std::vector<Values>& outliers);

} // namespace fitlab
