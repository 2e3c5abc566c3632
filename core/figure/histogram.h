#pragma once

#include "core/figure/figure.h"

namespace fitlab {

/// Counts of the values in equal bins. Values outside the range are left out.
Bars histogram(const Series& series, const Values& values, const Interval& range, int bins);

Axis countAxis(const QString& label, const Bars& bars);

} // namespace fitlab
