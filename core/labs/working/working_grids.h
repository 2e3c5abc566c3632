#pragma once

#include "core/labs/working/working_lab.h"
#include "core/resampling/inference.h"

namespace fitlab {

// The fit's matrices and its table of coefficients, as figures.

/// Φ beside y.
Figure designFigure(const PlotInfo& info, const WorkingResult& result);
/// ΦᵀΦ · w = Φᵀy.
Figure normalEquationsFigure(const PlotInfo& info, const WorkingResult& result);
Figure coefficientsFigure(const PlotInfo& info, const Scene& scene, const CoefficientTable& table,
                          const WorkingResult& result);
/// R², the F test, AIC and BIC.
Figure summaryFigure(const PlotInfo& info, const WorkingResult& result);

} // namespace fitlab
