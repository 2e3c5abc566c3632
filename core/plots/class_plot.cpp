#include "core/plots/class_plot.h"

#include "core/figure/contours.h"
#include "core/numerics/stats/softmax.h"
#include "core/plots/column_axis.h"
#include "core/plots/fit_notes.h"
#include "core/scene/point_editor.h"
#include "core/scene/rules.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

constexpr std::size_t maxPointsOfAClass = 1500;

Axis inputAxis(const Dataset& data, Index input) {
    return columnAxis(data, input, padded(data.rangeOf(input), 0.05));
}

double asPainted(double value) {
    return roundedToDigits(value, 4);
}

} // namespace

Series seriesOfClass(const Dataset& data, int index, Emphasis emphasis, bool inLegend) {
    const Phrase name(data.classes->names[index], data.classes->englishNames.value(index));
    return {name, Role::Category, emphasis, index, inLegend};
}

std::vector<Index> rowsOfClass(const Sample& sample, int index, std::size_t most) {
    std::vector<Index> rows;
    for (Index row = 0; row < sample.size(); ++row) {
        if (sample.y(row) == index)
            rows.push_back(row);
    }
    std::vector<Index> spread = spreadRows(std::ssize(rows), static_cast<Index>(most));
    for (Index& place : spread)
        place = rows[place];
    return spread;
}

ClassPlot::ClassPlot(const PlotInfo& info, const Dataset& data, int cellsAcross)
    : m_data(data), m_cells(cellsAcross), m_figure(info.figure()) {
    m_figure.given = Figure::Given::All;
    m_figure.x = inputAxis(data, 0);
    m_figure.y = data.inputCount() > 1 ? inputAxis(data, 1) : Axis{Tr::tr("probability"), {-0.08, 1.08}};
}

Field2d ClassPlot::fieldOf(const Vector& values) const {
    return {m_figure.x.range, m_figure.y.range, m_cells, toList(values)};
}

Matrix ClassPlot::gridInputs() const {
    const int rows = m_data.inputCount() > 1 ? m_cells : 1;
    Matrix x = m_data.train.x.colwise().mean().replicate(rows * m_cells, 1);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < m_cells; ++column) {
            x(row * m_cells + column, 0) = m_figure.x.range.at((column + 0.5) / m_cells);
            if (rows > 1)
                x(row * m_cells + column, 1) = m_figure.y.range.at((row + 0.5) / m_cells);
        }
    }
    return x;
}

void ClassPlot::addRegions(const ScoreFunction& scores, bool probabilities, const Phrase& name) {
    const Matrix x = gridInputs();
    const Matrix onGrid = scores(x);
    const Matrix shares = probabilitiesOf(onGrid);
    const Series series{probabilities ? Phrase::tr("probability of the winner") : Phrase::tr("winning side"),
                        Role::Category, Emphasis::Faint, 0, false};
    const Vector strength = probabilities ? Vector(shares.rowwise().maxCoeff()) : Vector(Vector::Ones(x.rows()));
    const Interval limits =
        probabilities ? Interval{1 / static_cast<double>(std::max<Index>(2, onGrid.cols())), 1.2} : Interval{0, 1.8};
    if (probabilities)
        m_figure.key << Tr::tr("The deeper the colour, the surer the model is of that class.");
    m_figure.add(Shading{series, fieldOf(strength), limits, true, winnersOf(onGrid)});
    for (int k = 0; k < onGrid.cols() && m_data.inputCount() == 1 && probabilities; ++k)
        m_figure.add(Line{seriesOfClass(m_data, k, Emphasis::Normal, false), toList(x.col(0)), toList(shares.col(k))});
    addBoundaryOf(onGrid, {name, Role::Model});
}

void ClassPlot::addBoundary(const ScoreFunction& scores, const Series& series) {
    addBoundaryOf(scores(gridInputs()), series);
}

// The edge of a class's region is where its score equals the best of the others.
void ClassPlot::addBoundaryOf(const Matrix& scores, const Series& series) {
    Line boundary{series, {}, {}, false, false};
    for (Index k = 1; k < scores.cols(); ++k) {
        Matrix others = scores;
        others.col(k).fill(-infinity);
        const Vector lead = scores.col(k) - others.rowwise().maxCoeff();
        // One input has one row of cells, and needs many for its boundary to reach from bottom to top.
        const Line edge = contourLine(series, fieldOf(lead.replicate(m_data.inputCount() > 1 ? 1 : m_cells, 1)), 0);
        boundary.x.insert(boundary.x.end(), edge.x.begin(), edge.x.end());
        boundary.y.insert(boundary.y.end(), edge.y.begin(), edge.y.end());
    }
    m_figure.add(std::move(boundary));
}

Points ClassPlot::pointsAt(const Sample& sample, std::span<const Index> rows, const Series& series) const {
    const Sample drawn = sample.subset(rows);
    const double lastClass = std::max(1.0, static_cast<double>(m_data.classes->names.size() - 1));
    return {series, toList(drawn.x.col(0)),
            m_data.inputCount() > 1 ? toList(drawn.x.col(1)) : toList(drawn.y / lastClass)};
}

void ClassPlot::addPoints(const Sample& sample, Emphasis emphasis, bool inLegend) {
    const auto count = static_cast<int>(m_data.classes->names.size());
    const std::size_t most = emphasis == Emphasis::Faint ? 300 / count : maxPointsOfAClass;
    Index drawn = 0;
    for (int k = 0; k < count; ++k) {
        Series series = seriesOfClass(m_data, k, emphasis, inLegend);
        if (emphasis == Emphasis::Faint)
            series = secret({Phrase::tr("test: %1").arg(series.name), series.role, emphasis, k, inLegend});
        const std::vector<Index> rows = rowsOfClass(sample, k, most);
        drawn += std::ssize(rows);
        m_figure.add(pointsAt(sample, rows, series));
    }
    if (drawn > 0 && emphasis == Emphasis::Faint && !inLegend)
        m_figure.key << Tr::tr("Pale points are test points.");
    if (drawn < sample.size() && emphasis != Emphasis::Faint && m_figure.notes)
        *m_figure.notes << thinningNote(drawn, sample.size());
}

void ClassPlot::markPoints(const Sample& sample, const Series& series) {
    Points rings = pointsAt(sample, spreadRows(sample.size(), maxPointsOfAClass), series);
    rings.hollow = true;
    m_figure.add(std::move(rings));
}

void ClassPlot::addEditablePoints(const Scene& scene) {
    const Sample& train = m_data.train;
    const std::size_t firstLayer = m_figure.layers.size();
    addPoints(train, Emphasis::Normal);
    if (scene.data.table || static_cast<std::size_t>(train.size()) > maxPointsOfAClass)
        return;
    const auto drawn = std::make_shared<Table>(Table{{}, m_data.inputNames, m_data.targetName, {}, {}});
    for (Index row = 0; row < train.size(); ++row)
        drawn->cells.insert(drawn->cells.end(), {train.x(row, 0), train.x(row, 1), train.y(row)});
    for (int k = 0; k < m_data.classes->names.size(); ++k) {
        auto& points = std::get<Points>(m_figure.layers[firstLayer + k]);
        const std::vector<Index> rows = rowsOfClass(train, k, maxPointsOfAClass);
        points.move = [=](Scene& changed, const Grab& grab) {
            PointEditor(changed, *drawn).move(rows[grab.index], asPainted(grab.x), asPainted(grab.y));
        };
        points.remove = [=](Scene& changed, const Grab& grab) {
            PointEditor(changed, *drawn).remove(rows[grab.index]);
        };
    }
    m_figure.paint = m_figure.click = [drawn](Scene& changed, const Grab& grab) {
        const double label = std::min(changed.classifier.brush, syntheticClassCount(changed) - 1);
        PointEditor(changed, *drawn).add({asPainted(grab.x), asPainted(grab.y), label});
    };
}

void ClassPlot::addNotes(const QStringList& notes) {
    m_figure.addNotes(notes);
    if (m_data.inputCount() > 2)
        *m_figure.notes << Tr::tr("The shading is a slice, with the other %n inputs at their means.", nullptr,
                                  m_data.inputCount() - 2);
}

ClassPlot plotOfClassifier(const PlotInfo& info, const Dataset& data, const Classifier& classifier, Monitor& monitor,
                           int cellsAcross) {
    const std::array names{Phrase::tr("least squares"), Phrase::tr("logistic"), Phrase::tr("softmax"),
                           Phrase::tr("separate")};
    ClassPlot plot(info, data, cellsAcross);
    plot.addRegions([&](const Matrix& x) { return classifier.scores(x, monitor); }, classifier.hasProbabilities(),
                    names.at(static_cast<int>(data.classes->kind)));
    return plot;
}

} // namespace fitlab
