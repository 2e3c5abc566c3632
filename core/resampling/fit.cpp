#include "core/resampling/fit.h"

#include "core/models/basis.h"

namespace fitlab {

LossScores LossScores::of(const Vector& residuals) {
    return {residuals.array().square().mean(), residuals.cwiseAbs().mean(), residuals.cwiseAbs().maxCoeff()};
}

double LossScores::under(Loss loss) const {
    switch (loss) {
    case Loss::Absolute: return meanAbsolute;
    case Loss::WorstCase: return worst;
    default: return meanSquared;
    }
}

FitResult analyseFit(const Model& model, const Dataset& data, Monitor& monitor) {
    const FitOptions options{.accuracy = Accuracy::Full, .degreesOfFreedom = true, .standardErrors = true};
    const Fits all = fitModel(model, data.inputsOf(data.train), data.train.y, options, monitor);
    const Fits fits = all.part(0, 1);
    Vector fitted = fits.predict(data.train.x, monitor);
    const LossScores train = LossScores::of(fitted - data.train.y);
    return {model,
            fits,
            fits.weights(),
            std::move(fitted),
            train,
            fits.meanLosses(data.test, monitor)(0),
            all.count() > 1 ? std::optional(all.part(1, all.count() - 1)) : std::nullopt};
}

Interval curveSpan(const Model& model, const Dataset& data) {
    Interval span = data.span();
    if (model.basis->hasCentres && model.centres == Centres::Manual) {
        const Interval inputs = span;
        for (const auto& centre : model.manualCentres) {
            // A centre outside the data needs room to show its far side.
            if (!inputs.contains(centre.front()))
                span.include(centre.front() + (centre.front() < inputs.low ? -0.2 : 0.2) * inputs.width());
        }
    }
    return span;
}

Vector curveInputs(const Features& features, const Interval& span, const Sample& train) {
    constexpr int evenSteps = 400;
    constexpr Index maxLandmarks = 600;
    std::vector<double> x = features.landmarks(span, evenSteps);
    for (int step = 0; step <= evenSteps; ++step)
        x.push_back(span.at(1.0 * step / evenSteps));
    if (train.size() <= maxLandmarks)
        x.insert(x.end(), train.x.col(0).begin(), train.x.col(0).end());
    std::ranges::sort(x);
    x.erase(std::ranges::unique(x).begin(), x.end());
    return toVector(x);
}

} // namespace fitlab
