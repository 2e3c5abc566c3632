#include "core/diagnosis/reference.h"

#include "core/models/classifier.h"
#include "core/models/penalty.h"
#include "core/resampling/cross_validation.h"

namespace fitlab {

namespace {

/// The candidates are validated on no more rows than these, so that a large table is judged as quickly as a small one.
constexpr Index maxValidatedRows = 1000;
constexpr Index maxValidatedClassRows = 400;

double baselineOf(const Dataset& data) {
    if (!data.classes)
        return varianceOf(data.test.y);
    Eigen::ArrayXd shares(data.classes->names.size());
    for (Index k = 0; k < shares.size(); ++k)
        shares(k) = (data.test.y.array() == static_cast<double>(k)).cast<double>().mean();
    return data.classes->measure == ClassMeasure::Mistakes ? 1 - shares.maxCoeff()
                                                           : -(shares * shares.max(1e-300).log()).sum();
}

Reference yardstickOfTruth(const Dataset& data) {
    const Vector truth = data.truth(data.test.x);
    return {.floor = *data.noiseFloor,
            .onTest = (truth - data.test.y).squaredNorm() / static_cast<double>(truth.size()),
            .onTrain = *data.noiseFloor,
            .baseline = baselineOf(data),
            .hasSignal = varianceOf(truth) >= 0.02 * *data.noiseFloor};
}

Reference yardstickOfTrueClasses(const Dataset& data) {
    const auto errorOn = [&data](const Sample& rows, bool training) {
        return classLosses(data.trueScores(rows.x, training), rows.y, data.classes->measure).mean();
    };
    const double onTest = errorOn(data.test, false);
    const double baseline = baselineOf(data);
    return {onTest, onTest, errorOn(data.train.thinned(maxValidatedRows), true), baseline, onTest < 0.9 * baseline};
}

std::pair<Dataset, Folds> rowsToValidate(const Dataset& data) {
    Dataset rows = data;
    rows.train = data.train.thinned(data.classes ? maxValidatedClassRows : maxValidatedRows);
    return {rows, Folds::of({.folds = static_cast<int>(std::min<Index>(5, rows.train.size()))}, rows)};
}

Reference yardstickOfRivals(const Dataset& data, Monitor& monitor) {
    const auto [rows, folds] = rowsToValidate(data);
    const auto count = static_cast<double>(rows.train.size());
    // Classifiers are told apart by log loss, which luck moves far less than it does a count of mistakes.
    Dataset choosing = rows;
    if (data.classes)
        choosing.learner = std::make_shared<ClassLearner>(
            Classifying{data.classes->names, data.classes->jointKind(), ClassMeasure::LogLoss});

    const std::vector<Sweep> candidates = rivalsOn(rows);
    Model best = candidates.front().modelAt(0);
    const double ofConstant = crossValidate({best}, choosing, folds, monitor).error.front();
    double lowest = ofConstant;
    for (const Sweep& sweep : candidates) {
        const ValidationCurve curve = crossValidate(sweep, choosing, folds, monitor);
        if (curve.error[curve.best] < lowest) {
            lowest = curve.error[curve.best];
            best = sweep.modelAt(curve.best);
        }
    }
    // Twice the gain in log-likelihood. Among these candidates, chance alone seldom brings it to 8.
    const double deviance = count * (data.classes ? 2 * (ofConstant - lowest) : std::log(ofConstant / lowest));
    const double onTest = data.learn({best}, rows.train, monitor)->meanLosses(data.test, monitor)(0);
    const auto [fitted, validated] = fittedAndValidatedError(best, data, monitor);
    return {onTest, onTest, validated, baselineOf(data), !(deviance < 8), fitted};
}

} // namespace

std::vector<Sweep> rivalsOn(const Dataset& data, const Model& start) {
    // The useful range for a small sample, which keeps the number of terms low.
    DataShape shape = data.shape();
    shape.rows = std::min<Index>(shape.rows, data.classes ? 15 : 40);
    Model model = start;
    model.scaling = Scaling::Range;
    model.loss = Loss::Squared;

    std::vector<Sweep> candidates;
    for (const Basis* basis : bases()) {
        const bool isFirst = basis == bases().front();
        if (!isFirst &&
            (!basis->hasCentres || data.classes || shape.inputs > 2 || !basis->objectionTo(shape.inputs).isEmpty()))
            continue;
        model.basis = basis;
        if (basis->hasCentres) {
            model.centres = Centres::Grid;
            model.centreCount = shape.inputs == 1 ? 20 : 6;
        }
        const Hyperparameter& hyperparameter = basis->hyperparameters.front();
        const Interval range = hyperparameter.usefulRange(model, shape);
        for (const double lambda : {0.0, 0.01, 1.0}) {
            model.penalty = lambda > 0 ? ridgePenalty() : noPenalty();
            model.lambda = lambda > 0 ? lambda : start.lambda;
            if (lambda > 0 || (isFirst && !data.classes))
                candidates.push_back(sweepOver(hyperparameter, model, data, {range.low, range.high, {}}, 1));
        }
    }
    return candidates;
}

std::pair<double, double> fittedAndValidatedError(const Model& model, const Dataset& data, Monitor& monitor) {
    const auto [rows, folds] = rowsToValidate(data);
    return {rows.learn({model}, rows.train, monitor)->meanLosses(rows.train, monitor)(0),
            crossValidate({model}, rows, folds, monitor).error.front()};
}

Reference referenceOf(const Dataset& data, Monitor& monitor) {
    if (data.test.size() < minTestRows)
        return {};
    if (data.truth)
        return yardstickOfTruth(data);
    if (data.trueScores)
        return yardstickOfTrueClasses(data);
    return data.train.size() < 2 ? Reference{} : yardstickOfRivals(data, monitor);
}

} // namespace fitlab
