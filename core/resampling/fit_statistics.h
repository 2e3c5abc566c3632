#pragma once

// The numbers that sum up a least-squares fit, as R gives them for lm. docs/labs.md defines each.

#include "core/resampling/fit.h"

namespace fitlab {

/// Why a statistic has no value.
enum class WhyUndefined { OtherLoss, Penalty, Lasso, NoSpareRows, ConstantTarget, ExactFit, OnlyIntercept };

/// To follow “because”.
QString clauseFor(WhyUndefined cause);
/// A few words, to stand in the place of the number.
QString briefWordsFor(WhyUndefined cause);

struct Statistic {
    Statistic(double number) : value(number) {}
    Statistic(WhyUndefined cause) : whyNot(cause) {}

    double value = undefined;
    std::optional<WhyUndefined> whyNot;
};

/// −2 × the Gaussian log-likelihood at its maximum, plus 2 (Akaike) or ln N (Schwarz) for each parameter, σ included.
struct InformationCriteria {
    /// `parameters` is the fit's effective number, with the intercept and without σ.
    static InformationCriteria of(const Model& model, const Sample& rows, double meanSquaredError, double parameters);

    Statistic aic;
    Statistic bic;
    double parameters = undefined;
};

/// For each model of the sweep, fitted to all the training rows.
std::vector<InformationCriteria> criteriaAlong(const Sweep& sweep, const Dataset& data, Monitor& monitor);

struct FitStatistics {
    FitStatistics(const FitResult& fit, const Dataset& data);

    Statistic rSquared;
    Statistic adjustedRSquared;
    Statistic residualSd;
    /// The test of the model against its intercept alone, with the degrees of freedom of its numerator and denominator.
    Statistic f;
    Statistic fPValue;
    double modelDegrees;
    double residualDegrees;
    InformationCriteria criteria;
};

} // namespace fitlab
