#include "core/diagnosis/reference.h"

#include "core/models/classifier.h"
#include "core/resampling/sweep_errors.h"

namespace fitlab {

namespace {

/// The true probabilities of classes are costly, so their training error is taken on no more rows than these.
constexpr Index maxReferenceRows = 1000;

double baselineOf(const Dataset& data) {
    if (!data.classes)
        return varianceOf(data.test.y);
    Eigen::ArrayXd shares(data.classes->names.size());
    for (Index k = 0; k < shares.size(); ++k)
        shares(k) = (data.test.y.array() == static_cast<double>(k)).cast<double>().mean();
    return data.classes->measure == ClassMeasure::Mistakes ? 1 - shares.maxCoeff()
                                                           : -(shares * shares.max(1e-300).log()).sum();
}

Reference referenceOfTruth(const Dataset& data) {
    const Vector truth = data.truth(data.test.x);
    return {.floor = *data.noiseFloor,
            .onTest = (truth - data.test.y).squaredNorm() / static_cast<double>(truth.size()),
            .onTrain = *data.noiseFloor,
            .baseline = baselineOf(data),
            .hasSignal = varianceOf(truth) >= 0.02 * *data.noiseFloor};
}

Reference referenceOfTrueClasses(const Dataset& data) {
    const auto errorOn = [&data](const Sample& rows, bool training) {
        return classLosses(data.trueScores(rows.x, training), rows.y, data.classes->measure).mean();
    };
    const double onTest = errorOn(data.test, false);
    const double baseline = baselineOf(data);
    return {onTest, onTest, errorOn(data.train.thinned(maxReferenceRows), true), baseline, onTest < 0.9 * baseline};
}

} // namespace

Reference referenceOf(const Dataset& data) {
    return data.truth ? referenceOfTruth(data) : referenceOfTrueClasses(data);
}

double negligibleError(const Dataset& data, const Reference& reference) {
    return data.classes ? 0.02 * reference.baseline : 0.002 * reference.baseline + roundingLevelOf(data.train);
}

} // namespace fitlab
