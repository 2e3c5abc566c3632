#pragma once

// What there is to say about one fit.

#include "core/figure/report.h"
#include "core/models/classifier.h"
#include "core/resampling/fit.h"
#include "core/resampling/sweep_errors.h"

namespace fitlab {

/// Where the solver's answer is less than the exact optimum.
QStringList solverWarnings(const Model& model, const FitSummary& summary);

/// The same, and what else could surprise: more parameters than points, an ill-conditioned basis.
QStringList fitNotes(const FitResult& fit);

/// What could surprise about a classifier: no finite optimum, a class without training rows, a low rank.
QStringList classifierNotes(const Classifier& classifier, const Model& model, const Dataset& data);

QString thinningNote(Index drawn, Index all);

Verdict verdictWithoutTestRows();
/// `present` names the model.
Verdict goodFitVerdict(const QString& present);

/// Names the simplest model within 2% of the best error, since a smaller difference is luck.
QString winnerSentence(const Sweep& sweep, const std::vector<double>& errors, Index best);

/// Judges a fit by its test error beside the best along the sweep. One that does clearly worse is underfitting if it
/// is worse on the training rows too, and overfitting otherwise.
Verdict judgeFit(const FitResult& fit, const Dataset& data, const Sweep& sweep, const SweepErrors& errors);

} // namespace fitlab
