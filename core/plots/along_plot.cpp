#include "core/plots/along_plot.h"

#include "core/data/input_columns.h"
#include "core/figure/time_ticks.h"
#include "core/plots/column_axis.h"
#include "core/plots/fit_notes.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <numbers>

namespace fitlab {
namespace {

constexpr Index maxPointsAlong = 3000;
constexpr Index stepsAlong = 400;
/// Of the room between two labels on an axis.
constexpr double labelHalfWidth = 0.3;

/// The mean, or the commonest label.
double typicalValue(const InputColumn& column, const Matrix& x) {
    if (column.labels.empty())
        return x.col(column.first).mean();
    Vector counts = Vector::Zero(column.labels.size());
    for (Index row = 0; row < x.rows(); ++row)
        ++counts(qRound(column.valueIn(x.row(row))));
    Index commonest = 0;
    counts.maxCoeff(&commonest);
    return static_cast<double>(commonest);
}

class AlongDrawing {
public:
    AlongDrawing(const PlotInfo& info, const Dataset& data, const AlongPlot& plot)
        : m_data(data), m_plot(plot), m_columns(inputColumnsOf(data)), m_along(m_columns[plot.column]),
          m_typical(data.inputCount()), m_figure(info.figure()) {
        if (m_columns.size() == 2 && columnThatShowsAll(data) == plot.column)
            m_by = m_columns[1 - plot.column];
        for (const InputColumn& column : m_columns)
            column.set(m_typical, typicalValue(column, data.train.x));
    }

    Figure take() {
        m_figure.given = Figure::Given::All;
        m_figure.notes.emplace();
        const Adjusted train = adjusted(m_data.train);
        const Adjusted test = adjusted(m_data.test);
        frame(train, test);
        if (m_plot.showsTest)
            addPoints(test, true);
        if (m_plot.residuals)
            m_figure.add(Gaps{{Tr::tr("residuals"), Role::Training},
                              toList(train.across),
                              toList(train.height),
                              toList(train.fitted),
                              *m_plot.residuals});
        addPoints(train, false);
        for (const DrawnFit& fit : m_plot.fits) {
            for (int label = 0; label < (m_by ? m_by->labels.size() : 1); ++label)
                addCurve(fit, label);
        }
        if (holdsOthers())
            *m_figure.notes << heldValuesNote();
        if (m_data.train.size() > maxPointsAlong)
            *m_figure.notes << thinningNote(maxPointsAlong, m_data.train.size());
        return std::move(m_figure);
    }

private:
    struct Adjusted {
        Vector across;
        Vector height;
        Vector fitted;
        std::vector<int> labels;
    };

    bool holdsOthers() const { return !m_by && m_columns.size() > 1; }

    Adjusted adjusted(const Sample& sample) const {
        const Sample drawn = sample.thinned(maxPointsAlong);
        Adjusted points{Vector(drawn.size()), drawn.y, {}, {}};
        if (drawn.size() == 0)
            return points;
        Matrix held = holdsOthers() ? Matrix(m_typical.replicate(drawn.size(), 1)) : drawn.x;
        for (Index row = 0; row < drawn.size(); ++row) {
            points.across(row) = m_along.valueIn(drawn.x.row(row));
            m_along.set(held.row(row), points.across(row));
            points.labels.push_back(m_by ? qRound(m_by->valueIn(drawn.x.row(row))) : 0);
            // Multiples of the golden ratio spread the points of one label evenly.
            if (!m_along.labels.empty())
                points.across(row) +=
                    1.6 * labelHalfWidth * (std::fmod(std::numbers::phi * static_cast<double>(row), 1) - 0.5);
        }
        const DataPlot::Prediction& predict = m_plot.fits.back().predict;
        points.fitted = predict(held);
        if (holdsOthers())
            points.height += points.fitted - predict(drawn.x);
        return points;
    }

    void frame(const Adjusted& train, const Adjusted& test) {
        Interval heights = Interval::around(train.height);
        // An overfitted model gives extreme adjusted test points, which must not set the axis.
        heights.include(holdsOthers() ? Interval() : Interval::around(test.height));
        m_figure.y = columnAxis(m_data, m_data.inputCount(), padded(heights, 0.1));
        if (holdsOthers()) {
            m_figure.title = Tr::tr("The fit along %1").arg(m_along.name);
            m_figure.y.label = Tr::tr("adjusted %1").arg(m_figure.y.label);
            m_figure.y.hold = Hold::Grow;
        }
        m_figure.x = columnAxis(m_data, m_along.first, padded(m_data.rangeOf(m_along.first), 0.025));
        const Interval places{-0.6, static_cast<double>(m_along.labels.size()) - 0.4};
        if (!m_along.labels.empty())
            m_figure.x = {.label = m_along.name, .range = places, .wholeNumbers = true, .names = m_along.labels};
    }

    QString labelName(int label) const { return m_by->name + '=' + m_by->labels[label]; }

    void addPoints(const Adjusted& points, bool areTest) {
        for (int label = 0; label < (m_by ? m_by->labels.size() : 1); ++label) {
            Series series = areTest ? testSeries(Emphasis::Thin) : trainingSeries();
            if (m_by && areTest)
                series = secret({Tr::tr("test: %1").arg(labelName(label)), Role::Category, Emphasis::Faint, label,
                                 m_by->labels.size() == 2});
            else if (m_by)
                series = {labelName(label), Role::Category, Emphasis::Normal, label};
            Points layer{series, {}, {}};
            for (Index row = 0; row < points.across.size(); ++row) {
                if (points.labels[row] == label) {
                    layer.x.push_back(points.across(row));
                    layer.y.push_back(points.height(row));
                }
            }
            if (!layer.x.empty())
                m_figure.add(std::move(layer));
        }
    }

    void addCurve(const DrawnFit& fit, int label) {
        const bool overLabels = !m_along.labels.empty();
        const Interval span =
            overLabels ? Interval{0, static_cast<double>(m_along.labels.size() - 1)} : m_data.rangeOf(m_along.first);
        const Index count = overLabels ? m_along.labels.size() : stepsAlong + 1;
        const Vector across = Vector::LinSpaced(count, span.low, span.high);
        Matrix x = m_typical.replicate(count, 1);
        for (Index row = 0; row < count; ++row) {
            m_along.set(x.row(row), across(row));
            if (m_by)
                m_by->set(x.row(row), label);
        }
        const Vector y = fit.predict(x);
        Line line{fit.series, toList(across), toList(y)};
        if (overLabels) {
            line.x = line.y = {};
            for (Index row = 0; row < count; ++row) {
                line.x.insert(line.x.end(), {across(row) - labelHalfWidth, across(row) + labelHalfWidth, undefined});
                line.y.insert(line.y.end(), {y(row), y(row), undefined});
            }
        }
        if (m_by) {
            const bool isOwn = &fit == &m_plot.fits.back();
            const QString name = Tr::tr("%1, for %2").arg(fit.series.name, labelName(label));
            line.series = isOwn ? Series{name, Role::Category, Emphasis::Bold, label, false} : fit.series;
            line.series.inLegend = !isOwn && label == 0;
            m_figure.title = Tr::tr("The fit for each label: %1").arg(fit.series.name);
        }
        m_figure.add(std::move(line));
    }

    QString heldValuesNote() const {
        QStringList values;
        for (const InputColumn& column : m_columns) {
            if (column.first == m_along.first)
                continue;
            const double value = column.valueIn(m_typical);
            const Axis axis = columnAxis(m_data, column.first, m_data.rangeOf(column.first));
            values << (column.labels.empty() ? axis.label + " = " + timeText(axis, value).value_or(numberText(value, 4))
                                             : column.name + " = " + column.labels[qRound(value)]);
        }
        return Tr::tr("At %1.").arg(values.join(", "));
    }

    const Dataset& m_data;
    const AlongPlot& m_plot;
    std::vector<InputColumn> m_columns;
    InputColumn m_along;
    /// The column whose labels each have a curve.
    std::optional<InputColumn> m_by;
    Eigen::RowVectorXd m_typical;
    Figure m_figure;
};

} // namespace

std::optional<qsizetype> columnThatShowsAll(const Dataset& data) {
    if (data.labelledInputs.size() != 1)
        return std::nullopt;
    const LabelledInput& labelled = data.labelledInputs.front();
    const Index numeric = data.inputCount() - (labelled.end() - labelled.first);
    if (numeric == 0)
        return 0;
    if (numeric > 1 || labelled.labels.size() > maxClasses)
        return std::nullopt;
    return labelled.first == 0 ? 1 : 0;
}

Figure alongFigure(const PlotInfo& info, const Dataset& data, const AlongPlot& plot) {
    return AlongDrawing(info, data, plot).take();
}

} // namespace fitlab
