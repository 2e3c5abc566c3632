#pragma once

#include "core/data/dataset.h"
#include "core/support/monitor.h"

namespace fitlab {

/// Errors of one model trained on random subsets of growing size. It grows one repeat at a time. Rows in time have just
/// one subset of each size, the latest rows, and so one repeat.
class LearningCurve {
public:
    /// The data must outlive the curve.
    LearningCurve(Model model, const Dataset& data, int sizeCount, int repeats);

    void grow(Monitor& monitor);

    const std::vector<Index>& sizes() const { return m_sizes; }
    Index repeats() const { return m_repeats; }
    /// A row for each size, and a column for each repeat so far.
    MatrixView trainErrors() const { return m_train.leftCols(m_repeats); }
    MatrixView testErrors() const { return m_test.leftCols(m_repeats); }

private:
    /// Training and test error, with a row for each size.
    Eigen::MatrixX2d errorsOfRepeat(Index repeat, Monitor& monitor) const;

    Model m_model;
    const Dataset& m_data;
    std::vector<Index> m_sizes;
    Index m_repeats = 0;
    Matrix m_train;
    Matrix m_test;
};

/// The rows of one repeat, in the order in which they join its subsets: unit by unit.
std::vector<Index> learningOrder(const Dataset& data, Index repeat);

/// The most training rows that are worth trying this model on, in a moment.
Index maxRowsToTry(const Model& model, const Dataset& data);

/// Mean errors at sizes past the training rows, which are joined by new ones. The first size is their own.
struct Forecast {
    std::vector<double> sizes;
    std::vector<double> train;
    std::vector<double> test;
};

/// Empty when no more rows can be drawn, or fitted in a moment.
Forecast forecastOf(const Model& model, const Dataset& data, Monitor& monitor);

} // namespace fitlab
