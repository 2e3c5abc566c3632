#pragma once

#include "core/diagnosis/diagnosis_kind.h"
#include "core/diagnosis/reference.h"

namespace fitlab {

/// One model judged on its data. Every lab that has a verdict on a fit quotes this. docs/verdicts.md gives the rule.
struct Assessment {
    Diagnosis diagnosis = Diagnosis::Unknown;
    Reference reference;
    double trainError = undefined;
    double testError = undefined;
    /// The part of the error above the floor that the model has because it cannot follow the truth.
    double missed = undefined;
    /// Where the truth is known: the test error, without noise, of the model trained without noise.
    double noiselessTestError = undefined;

    /// The test error that the best possible predictor does not have.
    double excess() const { return testError - reference.onTest; }
};

Assessment assess(const Model& model, const Dataset& data, const Reference& reference, double trainError,
                  double testError, Monitor& monitor);

/// Test errors that differ by less than this are as good as equal.
double negligibleError(const Dataset& data, const Reference& reference);

} // namespace fitlab
