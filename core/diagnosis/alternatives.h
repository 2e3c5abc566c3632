#pragma once

#include "core/diagnosis/diagnosis.h"

namespace fitlab {

/// How an alternative follows the training points, beside the model that is judged.
enum class Direction { Closer, Looser };

/// What has been tried in the place of one model, on the same rows. From this follow the cause of its error and the
/// advice. A model with huge weights is never among them: it does well, if at all, by an accident of rounding.
class Alternatives {
public:
    using Test = std::function<bool(const Trial&)>;

    /// Tries each of the model's settings alone: its loss, its hyperparameters, and ridge if it has no penalty.
    Alternatives(Trial own, Trials& trials, Monitor& monitor);
    /// Those of candidatesFor.
    void addCandidates(const std::vector<Trial>& candidates);

    /// The one with the lowest error, which may be the model itself.
    const Trial& best() const;
    /// Whether one that lies in this direction passes the test.
    bool any(Direction direction, const Test& test) const;
    bool helps(Direction direction) const;
    Direction directionOf(const Trial& trial) const;

    /// An outlier or the loss, if nearly all of the excess error goes with it, and the cures for that.
    std::optional<std::pair<Cause, std::vector<Remedy>>> causeBesideFlexibility();
    /// What alone takes most of the excess error of a model that should move in this direction.
    std::optional<Cause> causeOf(Direction direction);

    /// For each setting, the simplest value that `isGood` and within `tolerance` of the best value. If no setting has
    /// one, the simplest such candidate, or else the change that helps most.
    std::vector<Remedy> remedies(std::optional<Direction> direction, std::optional<Cause> cause, const Test& isGood,
                                 double tolerance);

private:
    /// The values of one setting that lie in one direction, the simplest first. The candidates are a change of none.
    struct Change {
        Cause cause;
        Direction direction;
        const Hyperparameter* hyperparameter = nullptr;
        std::vector<Trial> steps{};
    };

    void addSweep(const Hyperparameter& hyperparameter, const Model& start);
    /// On a logarithmic scale, the share of the way from the model's error to the best one.
    double curedShare(const Trial& trial) const;
    Trial withOwnPenalty(const Trial& candidate);
    std::optional<Trial> simplestOf(const Change& change, const Test& isGood, double tolerance);

    Trial m_own;
    Trials& m_trials;
    Monitor& m_monitor;
    /// The model under squared loss, by whose training error closeness is measured.
    Trial m_leastSquares;
    /// Those of one setting come first.
    std::vector<Change> m_changes;
};

} // namespace fitlab
