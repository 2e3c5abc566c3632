#pragma once

#include "core/figure/report.h"

namespace fitlab {

/// Where rows with dates are split at random, says that this flatters a forecast and offers to test on the last rows.
/// The report may be a preview.
void offerSplitByTime(Report& report, const Scene& scene);

} // namespace fitlab
