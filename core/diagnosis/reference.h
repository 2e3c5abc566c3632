#pragma once

#include "core/data/dataset.h"

namespace fitlab {

/// What the best possible predictor achieves on some data: the truth if it is known, and otherwise the model with the
/// lowest validation error.
struct Reference {
    /// σ² where that is known, and otherwise the same as `onTest`.
    double floor = undefined;
    /// Its error on the very rows that score the model, so that their luck cancels in a comparison.
    double onTest = undefined;
    double onTrain = undefined;
    /// The error of the best prediction that ignores the inputs.
    double baseline = undefined;
    /// Whether it clearly beats that.
    bool hasSignal = true;
};

/// A good model's test error is within this ratio of the noise floor.
inline constexpr double nearFloor = 1.25;

/// With fewer test rows than this, their error says nothing.
inline constexpr Index minTestRows = 5;

/// For data whose truth is known.
Reference referenceOf(const Dataset& data);

/// Test errors that differ by less than this are as good as equal.
double negligibleError(const Dataset& data, const Reference& reference);

} // namespace fitlab
