#pragma once

// One model judged on its data. docs/verdicts.md gives the rules.

#include "core/diagnosis/diagnosis_kind.h"
#include "core/diagnosis/reference.h"
#include "core/diagnosis/trials.h"

namespace fitlab {

class TestedTrials;
class ValidatedTrials;

/// A change that has been tried, and the error that it gave.
struct Remedy {
    Model model;
    double error = infinity;
    /// The number of points to draw, or 0 to keep the data.
    Index rows = 0;
    bool removesOutliers = false;
};

/// What else was found, where the diagnosis alone does not say it.
enum class Finding { None, TooFewRows, OneClass, NoValue, TooCloseToCall, TrueModel, NothingBetter };

struct Assessment {
    Diagnosis diagnosis = Diagnosis::Unknown;
    Finding finding = Finding::None;
    Reference reference;
    /// The model's errors as it was judged: on the test points where the truth is known, and otherwise by validation.
    double trainError = undefined;
    double testError = undefined;
    /// The part of the error above the floor that the model has because it cannot follow the truth.
    double missed = undefined;
    /// Where the truth is known: the test error, without noise, of the model trained without noise.
    double noiselessTestError = undefined;
    /// For validation: the model that this one is compared with, and on how many of the training rows.
    Trial rival{};
    Index validatedRows = 0;
    std::optional<Cause> cause{};
    /// The first removes the cause, if there is one.
    std::vector<Remedy> remedies{};
    /// Training rows. Validation leaves them out of its errors, whether or not they are the cause.
    std::vector<Index> outliers{};

    /// The error that the best possible predictor does not have.
    double excess() const { return testError - reference.onTest; }
};

/// By the noise floor, and by what the model makes of the truth without noise.
Assessment assessByTruth(const Model& model, const Reference& reference, TestedTrials& trials, Monitor& monitor);

/// By cross-validation of the training rows, beside the candidates.
Assessment assessByValidation(const Model& model, ValidatedTrials& trials, Monitor& monitor);

} // namespace fitlab
