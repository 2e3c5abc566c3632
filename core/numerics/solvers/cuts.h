#pragma once

#include "core/numerics/linalg/matrix.h"

namespace fitlab {

/// Cuts one input into pieces, on each of which the targets are predicted by their mean.
class Cuts {
public:
    /// `targets` has a row for each x. With a 0/1 column for each class, the squared error is the Gini impurity.
    Cuts(const Vector& x, const Matrix& targets);

    /// Adds, one at a time, the cut that lowers the squared error most: a regression tree. Each cut lies midway between
    /// two neighbouring inputs, so there may be fewer than `count`. In ascending order.
    std::vector<double> greedy(Index count) const;
    /// The cuts with the lowest squared error, by dynamic programming. It takes count × distinctInputs()² steps.
    std::vector<double> best(Index count) const;
    Index distinctInputs() const { return std::ssize(m_inputs); }

private:
    /// How much the mean of distinct inputs `first` to `end` − 1 takes from the sum of squares: ‖Σy‖² / n.
    double explained(Index first, Index end) const;
    std::vector<double> placesBefore(std::vector<Index> inputs) const;

    std::vector<double> m_inputs;
    /// The rows before each distinct input, and the sums of their targets, a column each.
    std::vector<double> m_rowsBefore;
    Matrix m_sumsBefore;
};

} // namespace fitlab
