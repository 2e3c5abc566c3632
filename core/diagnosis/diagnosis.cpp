#include "core/diagnosis/diagnosis.h"

#include "core/resampling/sweep_errors.h"

namespace fitlab {

namespace {

Diagnosis diagnosisOf(const Assessment& fit, double slack, bool ignoresPoints) {
    const Reference& best = fit.reference;
    if (!best.hasSignal && fit.testError > best.baseline / 2)
        return fit.testError <= 1.25 * std::max(best.baseline, best.onTest) + slack ? Diagnosis::NoSignal
                                                                                    : Diagnosis::Overfitting;
    // Under heavy noise every model is near the floor, so a good one must also find half of what there is to find.
    const double signal = std::max(0.0, best.baseline - best.onTest);
    if (fit.testError <= 1.25 * best.floor + slack && fit.excess() <= signal / 2 + slack)
        return Diagnosis::Good;
    // A few points cannot bring even the right model that near, but it still finds nearly all that there is.
    if (fit.testError <= 1.6 * best.floor && fit.excess() <= 0.04 * signal)
        return Diagnosis::Good;
    const double share = fit.missed / std::max(fit.excess(), slack);
    return share > (ignoresPoints ? 0.2 : 0.6) ? Diagnosis::Underfitting
           : share > 0.3                       ? Diagnosis::Both
                                               : Diagnosis::Overfitting;
}

} // namespace

double negligibleError(const Dataset& data, const Reference& reference) {
    if (!data.classes)
        return 0.002 * reference.baseline + roundingLevelOf(data.train);
    // One test row more or less is chance.
    return std::max(0.04 * reference.baseline, 1.0 / static_cast<double>(data.test.size()));
}

Assessment assess(const Model& model, const Dataset& data, const Reference& reference, double trainError,
                  double testError, Monitor& monitor) {
    Assessment fit{Diagnosis::Unknown, reference, trainError, testError, std::max(0.0, trainError - reference.onTrain)};
    const bool oneClass = data.classes && data.train.y.minCoeff() == data.train.y.maxCoeff();
    if (!std::isfinite(reference.onTest) || oneClass)
        return fit;
    if (data.truth) {
        const Sample noiseless{data.train.x, data.truth(data.train.x)};
        const SharedPredictor ideal = data.learn({model}, noiseless, monitor);
        fit.missed = ideal->meanLosses(noiseless, monitor)(0);
        fit.noiselessTestError = ideal->meanLosses({data.test.x, data.truth(data.test.x)}, monitor)(0);
    } else if (!data.trueScores) {
        // Beside the best model, a model loses by fitting the training rows worse, and by a wider gap from there to
        // validation.
        const auto [fitted, validated] = fittedAndValidatedError(model, data, monitor);
        const double worseFit = std::max(0.0, fitted - reference.fitted);
        const double widerGap = std::max(0.0, (validated - fitted) - (reference.onTrain - reference.fitted));
        // Training errors cannot account for a test error far above their own size.
        fit.missed = worseFit > 0 ? std::min(fit.excess(), 2 * fitted) * worseFit / (worseFit + widerGap) : 0;
    }
    // A model that explains less than half of the training points' spread cannot be said to follow them.
    const bool ignoresPoints = !data.classes && trainError > varianceOf(data.train.y) / 2;
    fit.diagnosis = diagnosisOf(fit, negligibleError(data, reference), ignoresPoints);
    return fit;
}

} // namespace fitlab
