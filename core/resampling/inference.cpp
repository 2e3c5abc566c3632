#include "core/resampling/inference.h"

#include "core/numerics/stats/distributions.h"
#include "core/support/tr.h"

namespace fitlab {

QString objectionToInference(const FitResult& fit) {
    if (fit.model.loss != Loss::Squared)
        return Tr::tr("the formulas hold only for squared loss");
    if (fit.model.strength() > 0)
        return Tr::tr("the formulas hold only without a penalty");
    if (!fit.noiseResponse)
        return Tr::tr("they need more training rows than weights");
    if (fit.fits.summary().rank < fit.weights.size())
        return Tr::tr("the features are not independent on these rows");
    return {};
}

double rSquaredOf(const FitResult& fit, const Dataset& data) {
    const Vector& y = data.train.y;
    return y.minCoeff() == y.maxCoeff() ? undefined : 1 - fit.train.meanSquared / varianceOf(y);
}

double residualDegreesOfFreedom(const FitResult& fit) {
    const double spare = static_cast<double>(fit.fitted.size()) - fit.fits.summary().degreesOfFreedom;
    return spare > 1e-9 ? spare : 0;
}

double residualSdOf(const FitResult& fit, const Dataset& data) {
    const double spare = residualDegreesOfFreedom(fit);
    // A residual below the spacing of doubles around y is only the rounding of the fitted value.
    const bool exact = fit.train.worst <= 2 * roundoff<double> * data.train.y.lpNorm<Eigen::Infinity>();
    const double squares = exact ? 0 : fit.train.meanSquared * static_cast<double>(data.train.size());
    return spare > 0 ? std::sqrt(squares / spare) : undefined;
}

CoefficientTable::CoefficientTable(const FitResult& fit, const Dataset& data)
    : estimates(fit.fits.coefficients().value_or(fit.weights)),
      residualDegrees(std::round(residualDegreesOfFreedom(fit))),
      standardErrors(Vector::Constant(estimates.size(), undefined)), t(standardErrors), p(standardErrors),
      whyUndefined(objectionToInference(fit)) {
    if (!whyUndefined.isEmpty())
        return;
    const auto plain = fit.noiseResponse->coefficients();
    const double sd = residualSdOf(fit, data);
    standardErrors = sd * (plain ? *plain : fit.noiseResponse->weights()).rowwise().stableNorm();
    if (sd == 0) {
        whyUndefined = Tr::tr("the fit passes through every point, so the standard errors are 0");
        return;
    }
    t = estimates.cwiseQuotient(standardErrors);
    p = t.unaryExpr([this](double value) { return tTestPValue(value, residualDegrees); });
}

Matrix CoefficientTable::intervals(double level) const {
    const Vector reach = standardErrors * (residualDegrees > 0 ? tCriticalValue(level, residualDegrees) : undefined);
    Matrix ends(estimates.size(), 2);
    ends << estimates - reach, estimates + reach;
    return ends;
}

Predictions::Predictions(const FitResult& fit, const Dataset& data, const Matrix& x, double level, Monitor& monitor)
    : y(fit.fits.predict(x, monitor)), confidence(Vector::Constant(y.size(), undefined)), prediction(confidence) {
    if (!objectionToInference(fit).isEmpty())
        return;
    const double unit = residualSdOf(fit, data) * tCriticalValue(level, std::round(residualDegreesOfFreedom(fit)));
    const Eigen::ArrayXd variances = summedSquaresAt(*fit.noiseResponse, x, monitor);
    confidence = unit * variances.sqrt();
    prediction = unit * (1 + variances).sqrt();
}

Vector summedSquaresAt(const Predictor& fits, const MatrixView& x, Monitor& monitor) {
    Vector sums(x.rows());
    for (const auto [first, count] : blocksOf(x.rows()))
        sums.segment(first, count) = fits.predict(x.middleRows(first, count), monitor).rowwise().squaredNorm();
    return sums;
}

} // namespace fitlab
