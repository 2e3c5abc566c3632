#pragma once

#include "core/figure/axis.h"

namespace fitlab {

/// Round dates or clock times, at most about `most` of them. Nothing where the axis has no such ticks.
std::optional<std::vector<Tick>> timeTicks(const Axis& axis, int most);

/// A value as a date or a time, as finely as the axis shows it. Nothing unless the axis has a timeline.
std::optional<QString> timeText(const Axis& axis, double value);

} // namespace fitlab
