#pragma once

#include "core/data/dataset.h"

namespace fitlab {

/// What the best possible predictor achieves on some data: the truth if it is known, and otherwise the model that
/// validation chooses among the candidates. It does not depend on the model that is being judged.
struct Reference {
    /// σ² where that is known, and otherwise the same as `onTest`.
    double floor = undefined;
    /// Its error on the very test rows, so that their luck cancels in a comparison.
    double onTest = undefined;
    /// Its error on the training rows: by validation, if it is a model.
    double onTrain = undefined;
    /// The test error of the best prediction that ignores the inputs.
    double baseline = undefined;
    /// Whether it clearly beats that.
    bool hasSignal = true;
    /// For a model: its error on the training rows when it is fitted to them.
    double fitted = undefined;
};

/// With fewer test rows than this there is no reference.
inline constexpr Index minTestRows = 5;

/// A model's error on some of the training rows, fitted to all of them and by five-fold validation.
std::pair<double, double> fittedAndValidatedError(const Model& model, const Dataset& data, Monitor& monitor);

Reference referenceOf(const Dataset& data, Monitor& monitor);

/// The models that Fitlab tries on its own: each kind of basis that suits the data along its main hyperparameter, with
/// some strengths of ridge. Settings that they do not read are those of `start`.
std::vector<Sweep> rivalsOn(const Dataset& data, const Model& start = {});

} // namespace fitlab
