#pragma once

// What there is to say about one fit.

#include "core/figure/report.h"
#include "core/models/classifier.h"
#include "core/resampling/fit.h"

namespace fitlab {

/// Where the solver's answer is less than the exact optimum.
QStringList solverWarnings(const Model& model, const FitSummary& summary);

/// The same, and what else could surprise: more parameters than points, an ill-conditioned basis.
QStringList fitNotes(const FitResult& fit);

/// What could surprise about a classifier: no finite optimum, a class without training rows, a low rank.
QStringList classifierNotes(const Classifier& classifier, const Model& model, const Dataset& data);

QString thinningNote(Index drawn, Index all);

} // namespace fitlab
