#pragma once

#include "core/data/dataset.h"
#include "core/data/input_columns.h"
#include "core/figure/figure.h"

namespace fitlab {

/// The column along which one plot shows the whole fit to data with labels, if there is one: the only column, or the
/// one of numbers beside one of a few labels.
std::optional<qsizetype> columnThatShowsAll(const Dataset& data);

/// Where rows and fits lie in a plot of the target against one input column. Along columnThatShowsAll each label has
/// its own curve. Otherwise the other inputs are held at their means or their commonest labels.
class AlongLayout {
public:
    /// `column` is a place in inputColumnsOf. The data must outlive the layout.
    AlongLayout(const Dataset& data, qsizetype column);
    /// The one along columnThatShowsAll.
    static std::optional<AlongLayout> ofLabels(const Dataset& data);

    const InputColumn& column() const { return m_along; }
    bool holdsOthers() const { return !m_by && m_columns.size() > 1; }
    /// Whether it tells labels apart by colour, and not by their places on the axis.
    bool coloursLabels() const { return m_by.has_value(); }
    /// The column's values, or the places of its labels.
    Interval span() const;
    Axis axis() const;
    /// "age = 41.5, sex = F": the typical values of the other columns.
    QString typicalValuesText() const;

    /// A row with this value in the column, and typical values in the others.
    Eigen::RowVectorXd typicalRowAt(double value) const;
    /// Each row's place on the axis. The rows of one label are spread around it.
    Vector across(const Matrix& x) const;
    /// A layer for each label if they are training or test points, and otherwise one.
    std::vector<Points> points(const Matrix& x, const Vector& heights, const Series& series) const;

    /// The inputs that trace the curves, one curve after the other. The functions below take a value for each.
    const Matrix& grid() const { return m_grid; }
    /// In the role Model they take their labels' colours. With several fits, each label's line holds them all.
    std::vector<Line> curves(const std::vector<Vector>& fits, const Series& series) const;
    std::vector<Band> bands(const Vector& low, const Vector& high, const Series& series) const;

private:
    int curveCount() const { return m_by ? static_cast<int>(m_by->labels.size()) : 1; }
    QString labelName(int label) const { return m_by->name + '=' + m_by->labels[label]; }
    Series seriesOfCurve(Series series, int label) const;
    /// One label's part of the values as a line's coordinates. Over labels it is a level stroke at each.
    std::pair<Values, Values> traced(const Vector& values, int label) const;

    const Dataset& m_data;
    std::vector<InputColumn> m_columns;
    InputColumn m_along;
    /// The column whose labels each have a curve.
    std::optional<InputColumn> m_by;
    Eigen::RowVectorXd m_typical;
    /// The values of the column along one curve.
    Vector m_steps;
    Matrix m_grid;
};

/// Adds each of the layers.
template <class Kind>
void addLayers(Figure& figure, const std::vector<Kind>& layers) {
    figure.layers.insert(figure.layers.end(), layers.begin(), layers.end());
}

} // namespace fitlab
