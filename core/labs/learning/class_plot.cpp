#include "core/labs/learning/class_plot.h"

#include "core/figure/contours.h"
#include "core/labs/fit_notes.h"
#include "core/numerics/logistic.h"
#include "core/scene/bounds.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <numeric>

namespace fitlab {
namespace {

constexpr std::size_t mostPointsOfAClass = 1500;

Axis inputAxis(const Dataset& data, Index input) {
    Interval range = data.ranges.empty() ? Interval::around(data.test.x.col(input)) : data.ranges[input];
    range.include(Interval::around(data.train.x.col(input)));
    return {data.inputNames[input], padded(range, 0.05)};
}

/// Wraps an edit of the painted points, which start as the drawn ones.
template <class Change>
Gesture paintingGesture(const std::shared_ptr<const Table>& drawn, const Change& change) {
    return [=](Scene& scene, const Grab& grab) {
        auto points = std::make_shared<Table>(scene.classes.points ? *scene.classes.points : *drawn);
        if (isUsableValue(grab.x) && isUsableValue(grab.y))
            change(points->cells, scene, Grab{grab.index, roundedToDigits(grab.x, 4), roundedToDigits(grab.y, 4)});
        scene.classes.n = static_cast<int>(points->rowCount());
        scene.classes.points = points;
    };
}

} // namespace

Series seriesOfClass(const Dataset& data, int index, Emphasis emphasis, bool inLegend) {
    return {data.classes->names[index], Role::Category, emphasis, index, inLegend};
}

std::vector<Index> rowsOfClass(const Sample& sample, int index, std::size_t most) {
    std::vector<Index> rows;
    for (Index row = 0; row < sample.size() && rows.size() < most; ++row) {
        if (sample.y(row) == index)
            rows.push_back(row);
    }
    return rows;
}

ClassPlot::ClassPlot(const PlotInfo& info, const Dataset& data, int cellsAcross)
    : m_data(data), m_cells(cellsAcross), m_figure(info.figure()) {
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

void ClassPlot::addRegions(const ScoreFunction& scores, bool probabilities, const QString& name) {
    const Matrix x = gridInputs();
    const Matrix onGrid = scores(x);
    const Matrix shares = logProbabilities(onGrid).array().exp();
    const Series series{probabilities ? Tr::tr("probability of the winner") : Tr::tr("winning side"), Role::Category,
                        Emphasis::Faint, 0, false};
    const Vector strength = probabilities ? Vector(shares.rowwise().maxCoeff()) : Vector(Vector::Ones(x.rows()));
    const Interval limits =
        probabilities ? Interval{1 / static_cast<double>(std::max<Index>(2, onGrid.cols())), 1.2} : Interval{0, 1.8};
    m_figure.layers.emplace_back(Shading{series, fieldOf(strength), limits, true, winnersOf(onGrid)});
    for (int k = 0; k < onGrid.cols() && m_data.inputCount() == 1 && probabilities; ++k)
        m_figure.layers.emplace_back(
            Line{seriesOfClass(m_data, k, Emphasis::Normal, false), toList(x.col(0)), toList(shares.col(k))});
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
    m_figure.layers.emplace_back(std::move(boundary));
}

Points ClassPlot::pointsAt(const Sample& sample, std::span<const Index> rows, const Series& series) const {
    const Sample drawn = sample.subset(rows);
    const double lastClass = std::max(1.0, static_cast<double>(m_data.classes->names.size() - 1));
    return {series, toList(drawn.x.col(0)),
            m_data.inputCount() > 1 ? toList(drawn.x.col(1)) : toList(drawn.y / lastClass)};
}

void ClassPlot::addPoints(const Sample& sample, Emphasis emphasis, bool inLegend) {
    const auto count = static_cast<int>(m_data.classes->names.size());
    const std::size_t most = emphasis == Emphasis::Faint ? 300 / count : mostPointsOfAClass;
    for (int k = 0; k < count; ++k) {
        Series series = seriesOfClass(m_data, k, emphasis, inLegend);
        if (emphasis == Emphasis::Faint)
            series = {Tr::tr("test: %1").arg(series.name), series.role, emphasis, k, inLegend};
        m_figure.layers.emplace_back(pointsAt(sample, rowsOfClass(sample, k, most), series));
    }
}

void ClassPlot::markPoints(const Sample& sample, const Series& series) {
    std::vector<Index> rows(std::min<std::size_t>(sample.size(), mostPointsOfAClass));
    std::iota(rows.begin(), rows.end(), 0);
    Points rings = pointsAt(sample, rows, series);
    rings.hollow = true;
    m_figure.layers.emplace_back(std::move(rings));
}

void ClassPlot::addEditablePoints(const Scene& scene) {
    const Sample& train = m_data.train;
    const std::size_t firstLayer = m_figure.layers.size();
    addPoints(train, Emphasis::Normal);
    if (scene.data.table || static_cast<std::size_t>(train.size()) > mostPointsOfAClass)
        return;
    const auto drawn = std::make_shared<Table>(Table{{}, m_data.inputNames, m_data.targetName, {}, {}});
    for (Index row = 0; row < train.size(); ++row)
        drawn->cells.insert(drawn->cells.end(), {train.x(row, 0), train.x(row, 1), train.y(row)});
    for (int k = 0; k < m_data.classes->names.size(); ++k) {
        auto& points = std::get<Points>(m_figure.layers[firstLayer + k]);
        const std::vector<Index> rows = rowsOfClass(train, k, mostPointsOfAClass);
        points.move = paintingGesture(drawn, [rows](Values& cells, const Scene&, const Grab& grab) {
            if (3 * rows[grab.index] < std::ssize(cells)) {
                cells[3 * rows[grab.index]] = grab.x;
                cells[3 * rows[grab.index] + 1] = grab.y;
            }
        });
        points.remove = paintingGesture(drawn, [rows](Values& cells, const Scene&, const Grab& grab) {
            if (cells.size() == 3)
                throw InputError(Tr::tr("The last point cannot be removed: a fit needs at least one."));
            if (3 * rows[grab.index] < std::ssize(cells))
                cells.erase(cells.begin() + 3 * rows[grab.index], cells.begin() + 3 * rows[grab.index] + 3);
        });
    }
    m_figure.paint = m_figure.click = paintingGesture(drawn, [](Values& cells, const Scene& present, const Grab& grab) {
        cells.insert(cells.end(),
                     {grab.x, grab.y, 1.0 * std::min(present.classifier.brush, syntheticClassCount(present) - 1)});
    });
}

void ClassPlot::addNotes(const QStringList& notes) {
    m_figure.notes = m_figure.notes.value_or(QStringList()) + notes;
    if (m_data.inputCount() > 2)
        *m_figure.notes
            << Tr::tr("The shading is a slice, with the other %1 inputs at their means.").arg(m_data.inputCount() - 2);
}

ClassPlot plotOfClassifier(const PlotInfo& info, const Dataset& data, const Classifier& classifier, Monitor& monitor,
                           int cellsAcross) {
    const std::array names{Tr::tr("least squares"), Tr::tr("logistic"), Tr::tr("softmax"), Tr::tr("separate")};
    ClassPlot plot(info, data, cellsAcross);
    plot.addRegions([&](const Matrix& x) { return classifier.scores(x, monitor); }, classifier.hasProbabilities(),
                    names.at(static_cast<int>(data.classes->kind)));
    return plot;
}

QStringList classifierNotes(const Classifier& classifier, const Model& model, const Dataset& data) {
    QStringList notes;
    const QStringList& names = data.classes->names;
    if (names.size() - std::ssize(classifier.missingClasses()) == 1)
        notes << Tr::tr("The training rows have one class only, so that is always predicted.");
    for (const int k : classifier.missingClasses())
        notes << Tr::tr("Class “%1” has no training rows, so it gets probability 0.").arg(names[k]);
    if (!classifier.hasFiniteOptimum())
        notes << Tr::tr("No finite optimum exists. The weights are shown where the search stopped.");
    return notes + solverWarnings(model, classifier.summary());
}

} // namespace fitlab
