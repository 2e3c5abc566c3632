#pragma once

#include "core/figure/report.h"
#include "core/resampling/ensemble.h"

namespace fitlab {

/// Judges the scene's model, which has this bias² and variance, beside the models of an ensemble along a sweep.
Verdict judgeEnsemble(const Scene& scene, const Dataset& data, const Ensemble& swept, double bias2, double variance);

} // namespace fitlab
