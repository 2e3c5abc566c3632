#pragma once

// Plots that take one classifier apart.

#include "core/data/dataset.h"
#include "core/labs/lab.h"
#include "core/models/classifier.h"

namespace fitlab {

/// The curve from score to probability, with each training point at its score.
Figure scoreCurveFigure(const PlotInfo& info, const Classifier& classifier, const Dataset& data, Monitor& monitor);

Figure classWeightsFigure(const PlotInfo& info, const Classifier& classifier, const Dataset& data);

/// Counts of true against predicted classes, on the test rows or, without any, the training rows.
Figure confusionFigure(const PlotInfo& info, const Classifier& classifier, const Dataset& data, Monitor& monitor);

/// Mistakes, log-likelihood and likelihood, on training and test rows.
Figure likelihoodFigure(const PlotInfo& info, const ClassScores& train, const ClassScores& test);

} // namespace fitlab
