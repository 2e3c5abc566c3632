#pragma once

// How models, their terms and their errors are named on screen.

#include "core/data/dataset.h"
#include "core/figure/report.h"

namespace fitlab {

/// "degree", "γ", "λ" or "centres".
QString sweptName(Swept over);
/// "degree 4", "γ = 10" or "9 centres".
QString settingText(Swept over, double value);
QString penaltyName(Penalty penalty);

/// A short name such as "degree 14, ridge λ = 0.01". The loss is named where it is not squared, or on request.
QString modelName(const Model& model, bool nameLoss = false);

/// "1", "x²", "P₃(z)", "z₁z₂" or "φ₄" for each feature.
QStringList featureNames(const FeatureMap& features, const Dataset& data);

Equation equationOf(const FeatureMap& features, const Vector& weights, const Dataset& data);

/// A mean squared error, shown as 0 when nothing but rounding is left of it.
QString errorText(double error, const Dataset& data);

Reading errorReading(Measure measure, double error, const Dataset& data);
Reading plainReading(Measure measure, double value);

/// Training error, test error and, where it is known, the noise floor.
std::vector<Score> errorScores(double train, double test, const Dataset& data);

} // namespace fitlab
