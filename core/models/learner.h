#pragma once

#include "core/models/features.h"
#include "core/models/sample.h"
#include "core/models/sweep.h"
#include "core/support/monitor.h"

namespace fitlab {

/// One or more fitted models.
class Predictor {
public:
    virtual ~Predictor() = default;

    virtual Index count() const = 0;
    /// A row for each row of x, and a column for each model: a number, or a class from 0.
    virtual Matrix predict(const MatrixView& x, Monitor& monitor) const = 0;
    /// A row for each example, and a column for each model. Squared error, unless the predictor has its own measure.
    virtual Matrix losses(const Sample& sample, Monitor& monitor) const;
    /// The mean of each column of the losses, which is undefined for an empty sample.
    virtual Vector meanLosses(const Sample& sample, Monitor& monitor) const;
    /// Whether a model's weights are so large that where the solver stopped, more than the objective, decides its
    /// predictions.
    virtual bool hasHugeWeights(Index /*model*/) const { return false; }
};

using SharedPredictor = std::shared_ptr<const Predictor>;

/// Makes predictors from rows. Sweeps, ensembles, learning curves and folds are written against this alone.
class Learner {
public:
    virtual ~Learner() = default;

    /// A model for each column of `targets`. Throws InputError past a limit.
    virtual SharedPredictor learn(const Model& model, const TrainingInputs& inputs, const MatrixView& targets,
                                  Monitor& monitor) const = 0;

    /// Whether the model has one optimum and an iterative solver, which `learnFrom` then shortens.
    virtual bool hasWarmStart(const Model& /*model*/) const { return false; }
    /// What `learn` gives, found from a fit of this learner to similar rows or with similar settings.
    virtual SharedPredictor learnFrom(const Predictor& /*neighbour*/, const Model& model, const TrainingInputs& inputs,
                                      const MatrixView& targets, Monitor& monitor) const {
        return learn(model, inputs, targets, monitor);
    }

    /// Every model of the sweep, by a fast path as far as there is one. Column `step × targets + target` is one model.
    SharedPredictor learnAlong(const Sweep& sweep, const TrainingInputs& inputs, const MatrixView& targets,
                               Monitor& monitor) const;
    virtual bool hasFastPath(const Sweep& /*sweep*/, Index /*inputs*/) const { return false; }

protected:
    /// Some steps of a sweep, and the one predictor that holds them, in ascending order.
    struct Part {
        std::vector<Index> steps;
        SharedPredictor predictor;
    };

    /// As many steps as the fast paths reach.
    virtual std::vector<Part> learnAtOnce(const Sweep& /*sweep*/, const TrainingInputs& /*inputs*/,
                                          const MatrixView& /*targets*/, Monitor& /*monitor*/) const {
        return {};
    }

private:
    class Joined;
};

/// A generous guess at how many numbers a fit to these inputs holds while it runs.
inline Index cellsOfFit(const MatrixView& x) {
    return x.rows() * (x.cols() + std::min<Index>(x.rows(), 32));
}

} // namespace fitlab
