#pragma once

#include "core/models/basis.h"

namespace fitlab {

enum class PolynomialFamily { Powers, Legendre };

/// All products of one polynomial of each input, up to model.degree in total, by ascending total degree.
std::shared_ptr<const Features> polynomialFeatures(PolynomialFamily family, const Model& model,
                                                   const TrainingInputs& inputs);

inline constexpr int maxPolynomialDegree = 30;
inline constexpr int maxLegendreDegree = 200;

Hyperparameter degreeHyperparameter(int highest, const QString& beyondLimits = {});

/// C(D + d, d): the terms of total degree up to d in D inputs, the intercept included.
double polynomialTermCount(int dimensions, int degree);

} // namespace fitlab
