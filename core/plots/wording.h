#pragma once

// How models, their terms and their errors are named on screen.

#include "core/data/dataset.h"
#include "core/figure/report.h"
#include "core/resampling/fit.h"

namespace fitlab {

/// Each input's own name where scaling leaves it as it is, and z otherwise. Among labels, z keeps the name in brackets.
QStringList variableNames(const Features& features, const Dataset& data);

/// Sentences that say what the variables in the features' names stand for. Empty if the inputs are not scaled.
QStringList variablesKey(Scaling scaling, const Features& features, const Dataset& data);
/// What is done to the inputs before the features are made of them.
QString scalingSentence(Scaling scaling);

/// Figure::exportTitles for a plot of this scene's model among its data.
QStringList titlesOfFit(const Model& model, const Dataset& data, bool withOtherModels = false);

/// "1", "x²", "P₃(z)", "z₁z₂" or "φ₄" for each feature.
QStringList featureNames(const Features& features, const Dataset& data);

/// The names that go with a CoefficientTable.
QStringList coefficientNames(const Features& features, const Dataset& data);
/// "w₂, the weight of z²", or "w₀, the intercept".
QString weightName(const Features& features, const Dataset& data, int weight);

/// How many times larger than the targets' spread the largest term wⱼ·φⱼ(x) is, at the training rows.
double cancellationOf(const Features& features, const Vector& weights, const Dataset& data);

/// The function in the features as they are, and again in the data's own units.
Equation equationOf(const FitResult& fit, const Dataset& data);
Equation equationOf(const Features& features, const Vector& weights, const Dataset& data);

/// A mean squared error, shown as 0 when nothing but rounding is left of it.
QString errorText(double error, const Dataset& data);

/// The one of three texts that names what this data's errors measure.
QString byErrorMeasure(const Dataset& data, const QString& mse, const QString& errorRate, const QString& logLoss);

Score errorScore(const QString& label, double error, const Dataset& data, Role role, Measure measure = measures::none);
Reading errorReading(Measure measure, double error, const Dataset& data);
Reading plainReading(Measure measure, double value);

/// Training error, test error and, where it is known, the noise floor.
std::vector<Score> errorScores(double train, double test, const Dataset& data);

} // namespace fitlab
