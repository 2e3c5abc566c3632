#include "core/plots/along_layout.h"

#include "core/figure/time_ticks.h"
#include "core/plots/column_axis.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <numbers>

namespace fitlab {
namespace {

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

AlongLayout::AlongLayout(const Dataset& data, qsizetype column)
    : m_data(data), m_columns(inputColumnsOf(data)), m_along(m_columns[column]), m_typical(data.inputCount()),
      m_steps(
          Vector::LinSpaced(m_along.labels.empty() ? stepsAlong + 1 : m_along.labels.size(), span().low, span().high)) {
    if (m_columns.size() == 2 && columnThatShowsAll(data) == column)
        m_by = m_columns[1 - column];
    for (const InputColumn& each : m_columns)
        each.set(m_typical, typicalValue(each, data.train.x));
    m_grid.resize(curveCount() * m_steps.size(), data.inputCount());
    for (Index row = 0; row < m_grid.rows(); ++row) {
        const auto [label, step] = std::div(row, m_steps.size());
        m_grid.row(row) = typicalRowAt(m_steps(step));
        if (m_by)
            m_by->set(m_grid.row(row), static_cast<double>(label));
    }
}

std::optional<AlongLayout> AlongLayout::ofLabels(const Dataset& data) {
    const std::optional<qsizetype> column = columnThatShowsAll(data);
    return column ? std::optional(AlongLayout(data, *column)) : std::nullopt;
}

Interval AlongLayout::span() const {
    return m_along.labels.empty() ? m_data.rangeOf(m_along.first)
                                  : Interval{0, static_cast<double>(m_along.labels.size() - 1)};
}

Axis AlongLayout::axis() const {
    if (m_along.labels.empty())
        return columnAxis(m_data, m_along.first, padded(span(), 0.025));
    return {.label = m_along.name, .range = {-0.6, span().high + 0.6}, .wholeNumbers = true, .names = m_along.labels};
}

QString AlongLayout::typicalValuesText() const {
    QStringList values;
    for (const InputColumn& other : m_columns) {
        if (other.first == m_along.first)
            continue;
        const double value = other.valueIn(m_typical);
        const Axis own = columnAxis(m_data, other.first, m_data.rangeOf(other.first));
        values << (other.labels.empty() ? own.label + " = " + timeText(own, value).value_or(numberText(value, 4))
                                        : other.name + " = " + other.labels[qRound(value)]);
    }
    return values.join(", ");
}

Eigen::RowVectorXd AlongLayout::typicalRowAt(double value) const {
    Eigen::RowVectorXd row = m_typical;
    m_along.set(row, value);
    return row;
}

Vector AlongLayout::across(const Matrix& x) const {
    Vector places(x.rows());
    for (Index row = 0; row < x.rows(); ++row) {
        places(row) = m_along.valueIn(x.row(row));
        // Multiples of the golden ratio spread the points of one label evenly.
        if (!m_along.labels.empty())
            places(row) += 1.6 * labelHalfWidth * (std::fmod(std::numbers::phi * static_cast<double>(row), 1) - 0.5);
    }
    return places;
}

std::vector<Points> AlongLayout::points(const Matrix& x, const Vector& heights, const Series& series) const {
    const bool byLabel = m_by && (series.role == Role::Training || series.role == Role::Test);
    std::vector<Points> layers(byLabel ? curveCount() : 1, Points{series});
    for (int label = 0; byLabel && label < curveCount(); ++label) {
        layers[label].series = series.role == Role::Test
                                   ? secret({Tr::tr("test: %1").arg(labelName(label)), Role::Category, Emphasis::Faint,
                                             label, curveCount() == 2})
                                   : Series{labelName(label), Role::Category, series.emphasis, label, series.inLegend};
    }
    const Vector places = across(x);
    for (Index row = 0; row < x.rows(); ++row) {
        Points& layer = layers[byLabel ? qRound(m_by->valueIn(x.row(row))) : 0];
        layer.x.push_back(places(row));
        layer.y.push_back(heights(row));
    }
    std::erase_if(layers, [](const Points& layer) { return layer.x.empty(); });
    return layers;
}

Series AlongLayout::seriesOfCurve(Series series, int label) const {
    series.inLegend = series.inLegend && label == 0;
    if (m_by && series.role == Role::Model) {
        series.name = Tr::tr("%1, for %2").arg(series.name, labelName(label));
        series.role = Role::Category;
        series.variant = label;
        series.inLegend = false;
    }
    return series;
}

std::pair<Values, Values> AlongLayout::traced(const Vector& values, int label) const {
    const Vector own = values.segment(label * m_steps.size(), m_steps.size());
    if (m_along.labels.empty())
        return {toList(m_steps), toList(own)};
    Values x;
    Values y;
    for (Index step = 0; step < own.size(); ++step) {
        x.insert(x.end(), {m_steps(step) - labelHalfWidth, m_steps(step) + labelHalfWidth, undefined});
        y.insert(y.end(), {own(step), own(step), undefined});
    }
    return {x, y};
}

std::vector<Line> AlongLayout::curves(const std::vector<Vector>& fits, const Series& series) const {
    std::vector<Line> lines;
    for (int label = 0; label < curveCount(); ++label) {
        Line& line = lines.emplace_back(Line{seriesOfCurve(series, label), {}, {}, false, fits.size() == 1});
        for (const Vector& fit : fits) {
            if (!line.x.empty()) {
                line.x.push_back(undefined);
                line.y.push_back(undefined);
            }
            const auto [x, y] = traced(fit, label);
            line.x.insert(line.x.end(), x.begin(), x.end());
            line.y.insert(line.y.end(), y.begin(), y.end());
        }
    }
    return lines;
}

std::vector<Band> AlongLayout::bands(const Vector& low, const Vector& high, const Series& series) const {
    std::vector<Band> all;
    for (int label = 0; m_along.labels.empty() && label < curveCount(); ++label)
        all.push_back(
            {seriesOfCurve(series, label), toList(m_steps), traced(low, label).second, traced(high, label).second});
    for (int label = 0; label < m_along.labels.size(); ++label)
        all.push_back({seriesOfCurve(series, label),
                       {label - labelHalfWidth, label + labelHalfWidth},
                       Values(2, low(label)),
                       Values(2, high(label))});
    return all;
}

} // namespace fitlab
