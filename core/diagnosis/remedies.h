#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/resampling/sweep_errors.h"

namespace fitlab {

/// A change that has been tried, and the test error that it gave.
struct Remedy {
    enum class Kind { Tune, AddPenalty, MoreRows, OtherModel, OtherModelAndMoreRows };

    Kind kind;
    Model model;
    double testError = infinity;
    const Hyperparameter* hyperparameter = nullptr;
    Index rows = 0;
};

/// Up to three changes that clearly lower the model's test error. Each turns one setting, unless no such change helps
/// much. A model whose weights are huge is never offered: it does well, if at all, by an accident of rounding.
/// `board` belongs to the data.
std::vector<Remedy> remediesFor(const Model& model, const Dataset& data, const Assessment& fit, FitCache& board,
                                Monitor& monitor);

} // namespace fitlab
