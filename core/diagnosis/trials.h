#pragma once

#include "core/data/dataset.h"
#include "core/resampling/sweep_maker.h"

namespace fitlab {

/// A model that has been fitted, and then scored on rows that the fit did not see.
struct Trial {
    Model model;
    /// Infinite where it has no value.
    double error = infinity;
    double trainError = infinity;
    /// See Predictor::hasHugeWeights.
    bool hasHugeWeights = false;
    /// The loss on each scored row, where models are compared row by row.
    Vector rowErrors{};
};

/// A verdict rings and leaves out no more points than these.
inline constexpr Index maxOutliers = 2;

/// Tries models on one set of training rows, and says when two of them differ by more than luck.
class Trials {
public:
    virtual ~Trials() = default;

    /// The rows that the models are fitted to.
    virtual const Dataset& data() const = 0;
    virtual SweepMaker& sweeps() = 0;
    /// Every step of the sweep. Nothing when one of them passes a limit, or does not suit the rows.
    virtual std::vector<Trial> along(const Sweep& sweep, Monitor& monitor) = 0;
    /// Whether `along` would end in about a second.
    virtual bool canAfford(const Sweep& sweep) const = 0;
    /// The candidates that suit the data, the simplest first.
    virtual const std::vector<Trial>& candidates(Monitor& monitor) = 0;

    /// Training rows that lie far from all the others, if there are no more than `maxOutliers`.
    virtual const std::vector<Index>& outliers(Monitor& monitor) = 0;
    virtual Trial withoutOutliers(const Model& model, Monitor& monitor) = 0;

    /// Errors that differ by less than this are equal, however sure the difference is.
    virtual double negligibleError() const = 0;
    virtual bool isClearlyWorse(const Trial& trial, const Trial& other) const = 0;

    Trial of(const Model& model, Monitor& monitor) {
        const std::vector<Trial> tried = along({model}, monitor);
        return tried.empty() ? Trial{model} : tried.front();
    }
};

} // namespace fitlab
