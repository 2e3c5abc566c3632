#pragma once

#include "core/models/basis.h"

namespace fitlab {

/// A cost on the weights, which never includes the intercept. Each has a file in penalties/, and an entry in
/// catalogue.cpp.
struct Penalty {
    /// The value of model.penalty.
    QString id;
    QString label;
    /// As in a sentence: "ridge".
    Phrase name;
    Method method;
    /// Its hyperparameter. Only the absence of a penalty has none.
    std::optional<Hyperparameter> lambda;
    /// Before it is multiplied by λ. `slopes` are the weights after the intercept.
    double (*cost)(const Vector& slopes, const FeatureMap& features);
    /// Where there are several, the one that is 0 at 0. Null for a penalty that counts.
    Vector (*gradient)(const Vector& slopes);
    /// The second derivative by one weight.
    double secondDerivative = 0;
    /// The cost as a formula, "Σw²", or as what it counts, "degree".
    QString costName{};
    /// For a cost that grows with a norm of the weights: that norm's p, 1 or 2.
    int norm = 0;
    /// Why it does not go with a basis, or nothing when it does.
    QString (*objectionTo)(const Basis&) = nullptr;

    bool counts() const { return gradient == nullptr; }
    double of(const Vector& weights, const FeatureMap& features) const {
        return cost(weights.tail(weights.size() - 1), features);
    }
};

inline constexpr Interval lambdaLimits{1e-12, 1e6};

Hyperparameter lambdaHyperparameter(Interval (*usefulRange)(const Model&, const DataShape&),
                                    double lowest = lambdaLimits.low);

/// `range` suits targets of about size 1, and moves with their size raised to `power`. Classes have no size.
Interval usefulLambdas(const DataShape& data, const Interval& range, int power);

/// How many weights, not counting the intercept, are not exactly 0.
int nonZeroCount(const Vector& weights);

// The penalties.

const Penalty* noPenalty();

/// Σwⱼ²
const Penalty* ridgePenalty();

/// Σ|wⱼ|
const Penalty* lassoPenalty();

/// The number of weights that are not 0.
const Penalty* weightCountPenalty();

/// The highest degree of a term whose weight is not 0.
const Penalty* highestPowerPenalty();

} // namespace fitlab
