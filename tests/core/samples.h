#pragma once

#include "core/models/fits.h"
#include "core/models/sample.h"

namespace fitlab::test {

/// Inputs at equal steps over the range, and a noisy wave.
Sample evenSample(Index rows, Interval range = {-1, 1});

/// Inputs uniform in [−1, 1], and a noisy wave in the first.
Sample randomSample(int seed, Index rows, Index inputs = 1);

/// Inputs and targets that are small whole numbers, and so full of ties.
Sample tiedSample(int seed, Index rows, Index inputs = 1);

/// Fits with the ranges learned from the sample.
Fits fitTo(const Model& model, const Sample& sample, const FitOptions& options = {.accuracy = Accuracy::Full});

Matrix predictionsOf(const Fits& fits, const Matrix& x);
Vector residualsOf(const Fits& fits, const Sample& sample, Index fit = 0);

/// The largest difference, as a share of the largest expected entry. Infinite for a NaN or for unequal shapes.
double relativeGap(const Matrix& actual, const Matrix& expected);

} // namespace fitlab::test
