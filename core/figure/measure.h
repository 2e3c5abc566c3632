#pragma once

#include "core/support/interval.h"

#include <QString>

#include <optional>
#include <vector>

namespace fitlab {

/// The results that a lesson can quote and check. docs/lessons.md says which lab gives which.
enum class Measure {
    None,
    TrainError,
    TestError,
    Noise,
    Best,
    BestTestError,
    PinnedTrainError,
    PinnedTestError,
    LargestWeight,
    BumpWidth,
    Bias2,
    Variance,
    FirstTrainError,
    Freedom,
    NonZero,
    RidgeNonZero,
    ValidationError,
    ShareChosen,
    ClaimedError,
    FreshError,
    LowestLoss,
    StableRate,
    TestLogLoss,
    OtherTrainError,
    TrainAccuracy,
    TestAccuracy,
    TopSoFar,
    TopLater,
    ErrorOfMeans,
    ErrorOfEstimates,
    BallFraction,
    DistanceSpread,
    Terms,
    Intercept,
    Slope,
    Leverage,
    OutlierEffect,
    BandWidth,
    ConfidenceWidth,
    SearchError
};

/// None when the key names no measure.
Measure measureNamed(const QString& key);

struct Reading {
    Measure measure = Measure::None;
    double value = undefined;
    /// As the window writes it.
    QString text{};
};

} // namespace fitlab
