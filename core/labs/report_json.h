#pragma once

#include "core/figure/report.h"
#include "core/labs/printout.h"

namespace fitlab {

/// What `fitlab compute report` prints: the words and numbers of a report, and where each value is drawn.
Printout reportPrintout(const Report& report, const Scene& scene);

QString diagnosisId(Diagnosis diagnosis);

} // namespace fitlab
