#pragma once

#include "core/data/dataset.h"
#include "core/resampling/sweep_range.h"
#include "core/support/monitor.h"

namespace fitlab {

/// Makes the sweeps for one data set. On a table the automatic range of λ takes a path of fits, so it is kept.
class SweepMaker {
public:
    explicit SweepMaker(const Dataset& data);

    /// The model along one of its hyperparameters. A range that is chosen here includes the model's own value, unless
    /// that is a λ beyond all that matter on a table. Without a count, there are `perDecade` steps in each power of
    /// ten, or as many as an error curve needs when that is 0.
    Sweep over(const Hyperparameter& hyperparameter, const Model& model, Monitor& monitor, const SweepRange& range = {},
               int perDecade = 0);

private:
    Interval automaticRange(const Hyperparameter& hyperparameter, const Model& model, Monitor& monitor);
    std::optional<Interval> lambdasThatMatter(const Model& model, Monitor& monitor) const;

    DataShape m_shape;
    /// Some of the training rows of a table of numbers. Other data has none.
    Sample m_probed;
    std::vector<int> m_labelGroups;
    /// By model, whatever its λ. The newest is last.
    std::vector<std::pair<Model, std::optional<Interval>>> m_lambdas;
};

} // namespace fitlab
