#pragma once

#include "core/data/dataset.h"
#include "core/models/fits.h"

namespace fitlab {

/// A fit's training error by each measure.
struct LossScores {
    double meanSquared = 0;
    double meanAbsolute = 0;
    double worst = 0;

    static LossScores of(const Vector& residuals);
    double under(Loss loss) const;
};

/// One model on one data set, to full accuracy.
struct FitResult {
    Model model;
    Fits fits;
    Vector weights;
    Vector fitted;
    LossScores train;
    /// Undefined without test rows.
    double testError = undefined;
    /// For least squares with rows to spare. See FitOptions::noiseResponse.
    std::optional<Fits> noiseResponse{};
};

FitResult analyseFit(const Model& model, const Dataset& data, Monitor& monitor);

/// The stretch of the one input over which a fit is drawn: the data, and any placed centres.
Interval curveSpan(const Model& model, const Dataset& data);

/// Inputs that trace these features faithfully: even steps, their own landmarks, and the training inputs.
Vector curveInputs(const Features& features, const Interval& span, const Sample& train);

} // namespace fitlab
