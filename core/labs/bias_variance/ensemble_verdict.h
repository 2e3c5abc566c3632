#pragma once

#include "core/resampling/ensemble.h"
#include "core/figure/report.h"

namespace fitlab {

/// Judges the scene's model, which has this bias² and variance, beside the models of an ensemble along a sweep.
Verdict judgeEnsemble(const Scene& scene, const Dataset& data, const Ensemble& swept, double bias2, double variance);

} // namespace fitlab
