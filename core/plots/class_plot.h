#pragma once

#include "core/data/dataset.h"
#include "core/figure/figure.h"
#include "core/figure/plot_info.h"
#include "core/models/classifier.h"
#include "core/scene/parameter_rows.h"

namespace fitlab {

/// A row of class scores for each row of inputs.
using ScoreFunction = std::function<Matrix(const Matrix& x)>;

/// Builds a plot of labelled points and of what a classifier makes of the plane of the first two inputs. Further inputs
/// are held at their means. With one input, the vertical axis is the probability.
class ClassPlot {
public:
    ClassPlot(const PlotInfo& info, const Dataset& data, int cellsAcross = 90);

    /// The winning class, shaded by its probability if there is one, and the boundary.
    void addRegions(const ScoreFunction& scores, bool probabilities, const Phrase& name);
    void addBoundary(const ScoreFunction& scores, const Series& series);
    void addPoints(const Sample& sample, Emphasis emphasis, bool inLegend = true);
    /// Rings around some of the points.
    void markPoints(const Sample& sample, const Series& series);
    /// The training points. Synthetic ones can be painted, dragged and removed.
    void addEditablePoints(const Scene& scene);
    void addNotes(const QStringList& notes);

    Figure take() { return std::move(m_figure); }

private:
    Matrix gridInputs() const;
    Field2d fieldOf(const Vector& values) const;
    void addBoundaryOf(const Matrix& scores, const Series& series);
    Points pointsAt(const Sample& sample, std::span<const Index> rows, const Series& series) const;

    const Dataset& m_data;
    int m_cells;
    Figure m_figure;
};

Series seriesOfClass(const Dataset& data, int index, Emphasis emphasis = Emphasis::Normal, bool inLegend = true);

/// The rows of a sample that have this class, at most `most` of them, spread evenly.
std::vector<Index> rowsOfClass(const Sample& sample, int index, std::size_t most);

/// A classifier's regions, with the rows that it trained on.
ClassPlot plotOfClassifier(const PlotInfo& info, const Dataset& data, const Classifier& classifier, Monitor& monitor,
                           int cellsAcross = 90);

} // namespace fitlab
