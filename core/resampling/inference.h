#pragma once

#include "core/resampling/fit.h"

namespace fitlab {

// How sure least squares is of its weights and predictions, if the model is right and the noise is Gaussian.

/// Why a fit has no standard errors or intervals, as a clause, or nothing when it has.
QString objectionToInference(const FitResult& fit);

/// The share of the training targets' variance that the fit explains. Undefined for a constant y.
double rSquaredOf(const FitResult& fit, const Dataset& data);
/// The training rows beyond the fit's effective number of parameters.
double residualDegreesOfFreedom(const FitResult& fit);
/// The estimate of σ from the residuals. Undefined without spare rows.
double residualSdOf(const FitResult& fit, const Dataset& data);

/// The coefficients in the data's own units where there are such, and otherwise the weights.
struct CoefficientTable {
    CoefficientTable(const FitResult& fit, const Dataset& data);

    /// A row of the low and the high end for each. Undefined where the standard errors are.
    Matrix intervals(double level) const;

    Vector estimates;
    double residualDegrees;
    /// These are undefined if there is an objection. t and p are also undefined if there is no residual.
    Vector standardErrors;
    Vector t;
    Vector p;
    /// Why t and p are undefined, as a clause.
    QString whyUndefined;
};

/// Predictions, and how far their intervals reach to each side. Those are undefined if there is an objection.
struct Predictions {
    Predictions(const FitResult& fit, const Dataset& data, const Matrix& x, double level, Monitor& monitor);

    Vector y;
    /// For the mean of y at that place, and for one new point there.
    Vector confidence;
    Vector prediction;
};

/// Σ of the squared predictions at each row, in blocks, since there may be a million rows and many fits.
Vector summedSquaresAt(const Predictor& fits, const MatrixView& x, Monitor& monitor);

} // namespace fitlab
