#pragma once

#include "core/models/learner.h"

namespace fitlab {

/// Fits numbers by the model's loss and penalty. One factorization serves all values of λ, and one recurrence all
/// unpenalized degrees.
class RegressionLearner : public Learner {
public:
    SharedPredictor learn(const Model& model, const TrainingInputs& inputs, const MatrixView& targets,
                          Monitor& monitor) const override;
    bool hasFastPath(const Sweep& sweep, Index inputs) const override;

private:
    std::vector<Part> learnAtOnce(const Sweep& sweep, const TrainingInputs& inputs, const MatrixView& targets,
                                  Monitor& monitor) const override;
};

} // namespace fitlab
