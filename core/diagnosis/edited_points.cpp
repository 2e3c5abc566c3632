#include "core/diagnosis/edited_points.h"

#include "core/diagnosis/trials.h"
#include "core/models/classifier.h"

namespace fitlab {

namespace {

/// Each row's distance from the truth, in standard deviations of the noise. Without noise, 1% of the targets' spread
/// takes their place.
Vector standardizedResiduals(const Dataset& data) {
    const double variance = *data.noiseFloor + 1e-4 * varianceOf(data.test.y) + 1e-300;
    return (data.train.y - data.truth(data.train.x)) / std::sqrt(variance);
}

bool followsTrueFunction(const Dataset& data) {
    const std::vector<Index> outliers = outliersOfTruth(data);
    const Sample residuals = Sample{data.train.x, standardizedResiduals(data)}.without(outliers);
    if (residuals.size() <= std::ssize(outliers))
        return false;
    const auto rows = static_cast<double>(residuals.size());
    // The sum of squares follows χ²(n). Laurent and Massart's bound on it is passed by chance less than once in e⁸.
    const double total = residuals.y.squaredNorm();
    if (total > rows + 2 * std::sqrt(8 * rows) + 16)
        return false;
    // The part that a cubic explains follows χ²(4), and shows a slight change of shape sooner.
    Model cubic;
    cubic.degree = 3;
    Monitor monitor;
    const double explained = total - rows * data.learn({cubic}, residuals, monitor)->meanLosses(residuals, monitor)(0);
    return explained <= 25 && !(rows >= 12 && explained > 1 && explained > 0.9 * total);
}

/// The log loss of the true probabilities is no more than 4 standard errors, and two wrong points, above its mean.
bool followsTrueClasses(const Dataset& data) {
    const auto lossesOn = [&data](const Sample& rows) {
        return Vector(classLosses(data.trueScores(rows.x, true), rows.y, ClassMeasure::LogLoss).cwiseMin(5));
    };
    const Vector expected = lossesOn(data.draw(syntheticTestSize, 1));
    const Vector found = lossesOn(data.train.thinned(syntheticTestSize));
    const auto rows = static_cast<double>(found.size());
    return found.sum() <= rows * expected.mean() + 4 * std::sqrt(rows * varianceOf(expected)) + 5 * maxOutliers;
}

} // namespace

std::vector<Index> outliersOfTruth(const Dataset& data) {
    if (!data.isEdited || !data.truth)
        return {};
    const Vector distances = standardizedResiduals(data).cwiseAbs();
    std::vector<Index> rows = counting(distances.size());
    std::erase_if(rows, [&distances](Index row) { return distances(row) <= 4; });
    std::ranges::stable_sort(rows, std::greater(), [&distances](Index row) { return distances(row); });
    return {rows.begin(), rows.begin() + std::min(std::ssize(rows), maxOutliers)};
}

bool followsTruth(const Dataset& data) {
    return !data.isEdited || (data.classes ? followsTrueClasses(data) : followsTrueFunction(data));
}

Dataset withoutTruth(Dataset data) {
    data.test = data.test.head(0);
    data.noiseFloor.reset();
    data.process.reset();
    data.truth = nullptr;
    data.trueScores = nullptr;
    data.draw = nullptr;
    return data;
}

} // namespace fitlab
