#pragma once

#include "core/data/dataset.h"

namespace fitlab {

enum class Splitting { HoldOut, KFold, LeaveOneOut };

struct FoldPlan {
    Splitting method = Splitting::KFold;
    int folds = 5;
    double holdOut = 0.3;
    /// For k folds in time: whether they share just the later half, so that every fit has much to train on.
    bool validatesLaterHalf = false;

    bool operator==(const FoldPlan&) const = default;
};

/// Which training rows validate which fit. No fold parts a unit. In time, the folds follow one another, and each trains
/// only on the rows before it (an expanding window).
struct Folds {
    /// Each row's fold. Hold-out has the single fold 0, and the rows that only train have −1.
    std::vector<int> ofRow;
    int count = 0;
    bool areInTime = false;

    /// Given the rows' classes, every fold gets its share of each, as far as the units allow. Throws InputError when
    /// there are too few units.
    static Folds draw(const FoldPlan& plan, const RowUnits& units, std::int64_t seed, std::int64_t replicate = 0,
                      const Vector& classes = {});
    static Folds of(const FoldPlan& plan, const Dataset& data, std::int64_t replicate = 0);

    bool trains(Index row, int fold) const { return areInTime ? ofRow[row] < fold : ofRow[row] != fold; }
    std::vector<Index> validating(int fold) const;
    std::vector<Index> training(int fold) const;

    bool operator==(const Folds&) const = default;
};

/// The highest k for k-fold validation of these units.
int maxFoldCount(const RowUnits& units);
/// The plan with no more folds than that, if it is at least 2.
FoldPlan withFoldsThatFit(FoldPlan plan, const RowUnits& units);
/// How many fits the plan makes.
int foldCountOf(const FoldPlan& plan, const RowUnits& units);

} // namespace fitlab
