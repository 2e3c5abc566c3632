#include "core/figure/figure_numbers.h"

#include "core/figure/layer_rank.h"
#include "core/figure/time_ticks.h"
#include "core/support/number_text.h"

#include <algorithm>
#include <numeric>

namespace fitlab {
namespace {

using NumberColumn = NumberTable::Column;

std::vector<std::size_t> allElements(std::size_t count) {
    std::vector<std::size_t> elements(count);
    std::iota(elements.begin(), elements.end(), 0);
    return elements;
}

NumberColumn columnOfNames(const QStringList& names) {
    return {.heading = Tr::tr("name"), .texts = names};
}

/// A visitor of Layer, which adds the layer's tables.
struct LayerNumbers {
    const Figure& figure;
    std::size_t layer;
    std::vector<NumberTable>& tables;

    NumberColumn across(const Values& x) const {
        return {figure.x.label.isEmpty() ? "x" : figure.x.label, x, figure.x};
    }

    NumberColumn up(const Values& y, const QString& heading = {}) const {
        return {!heading.isEmpty() ? heading : figure.y.label.isEmpty() ? "y" : figure.y.label, y, figure.y};
    }

    NumberTable& add(const QString& name, std::vector<NumberColumn> columns, const Values& x, const Values& y) const {
        NumberTable table{.name = name, .columns = std::move(columns), .layer = layer};
        for (std::size_t i = 0; i < std::max(x.size(), y.size()); ++i) {
            table.places.emplace_back(x.empty() ? undefined : x[i], y.empty() ? undefined : y[i]);
            if ((x.empty() || !std::isnan(x[i])) && (y.empty() || !std::isnan(y[i])))
                table.rows.push_back(i);
        }
        return tables.emplace_back(std::move(table));
    }

    void operator()(const Line& line) const {
        add(line.series.name, {across(line.x), up(line.y)}, line.x, line.y).isCurve = true;
    }

    void operator()(const Lines& lines) const {
        for (qsizetype i = 0; i < std::ssize(lines.y); ++i) {
            const QString name = lines.names.value(i, lines.series.name + ' ' + QString::number(i + 1));
            add(name, {across(lines.x), up(lines.y[i])}, lines.x, lines.y[i]).isCurve = true;
        }
    }

    void operator()(const Points& points) const {
        NumberTable& table = add(points.series.name, {across(points.x)}, points.x, points.y);
        if (!points.y.empty())
            table.columns.push_back(up(points.y));
        if (!points.labels.empty())
            table.columns.insert(table.columns.begin(), columnOfNames(points.labels));
        std::ranges::stable_sort(table.rows, {}, [&points](std::size_t i) { return points.x[i]; });
    }

    void operator()(const Band& band) const {
        add(band.series.name, {across(band.x), up(band.low, Tr::tr("bottom")), up(band.high, Tr::tr("top"))}, band.x,
            band.high)
            .isCurve = true;
    }

    void operator()(const Bars& bars) const {
        Values heights = bars.top;
        if (!bars.bottom.empty())
            std::ranges::transform(bars.top, bars.bottom, heights.begin(), std::minus());
        NumberColumn places = across(bars.x);
        places.texts = bars.names;
        add(bars.series.name, {places, up(heights, bars.bottom.empty() ? QString() : Tr::tr("height"))}, bars.x,
            bars.top);
    }

    void operator()(const Gaps& gaps) const {
        NumberTable& table =
            add(gaps.series.name, {across(gaps.x), up(gaps.from, Tr::tr("start")), up(gaps.to, Tr::tr("end"))}, gaps.x,
                gaps.from);
        std::erase_if(table.rows, [&gaps](std::size_t i) { return std::isnan(gaps.to[i]); });
        std::ranges::stable_sort(table.rows, {}, [&gaps](std::size_t i) { return gaps.x[i]; });
    }

    void operator()(const Rule& rule) const {
        const Values value{rule.value};
        if (rule.upright)
            add(rule.move ? Tr::tr("marker") : QString(rule.series.name), {across(value)}, value, {});
        else
            add(rule.series.name, {up(value)}, {}, value);
    }

    void operator()(const Shading& shading) const {
        const Field2d& field = shading.field;
        Values x;
        Values y;
        for (int cell = 0; cell < std::ssize(field.values); ++cell) {
            const auto [row, column] = std::div(cell, field.columns);
            x.push_back(field.xOf(column));
            y.push_back(field.yOf(row));
        }
        NumberTable& table = add(shading.series.name, {across(x), up(y), {Tr::tr("value"), field.values}}, x, y);
        if (shading.classes.empty())
            return;
        QStringList names;
        for (const int category : shading.classes)
            names << nameOfCategory(category);
        table.columns.insert(table.columns.end() - 1, NumberColumn{.heading = Tr::tr("class"), .texts = names});
    }

    QString nameOfCategory(int category) const {
        const auto named = std::ranges::find_if(figure.layers, [category](const Layer& other) {
            const Series& series = seriesOf(other);
            return std::holds_alternative<Points>(other) && series.role == Role::Category && series.variant == category;
        });
        return named == figure.layers.end() ? QString::number(category + 1) : seriesOf(*named).name.shown();
    }

    void operator()(const Sketch& sketch) const {
        for (const auto& [name, numbers] : sketch.numbers) {
            // With three numbers, the last is the height above two inputs.
            const bool hasDepth = !numbers[2].empty();
            const QStringList headings = hasDepth ? QStringList{Tr::tr("first input"), Tr::tr("second input"), "y"}
                                                  : QStringList{across({}).heading, up({}).heading};
            NumberTable table{.name = name, .columns = {}, .layer = layer};
            for (qsizetype column = 0; column < headings.size(); ++column) {
                if (!numbers[column].empty())
                    table.columns.push_back({headings[column], numbers[column]});
            }
            table.rows = allElements(std::max(numbers[0].size(), numbers[1].size()));
            tables.push_back(std::move(table));
        }
        QStringList words;
        Values x;
        Values y;
        for (const Sketch::Shape& shape : sketch.shapes) {
            if (sketch.numbers.empty() && shape.kind == Sketch::Kind::Text) {
                words << shape.style.name;
                x.push_back(shape.x.front());
                y.push_back(shape.y.front());
            }
        }
        add(sketch.series.name, {{.heading = Tr::tr("text"), .texts = words}}, x, y);
    }
};

/// The rows are named once, by the first of the grids that stand side by side.
NumberTable numbersOfGrid(const Grid& grid, const Figure& figure) {
    NumberTable table{grid.name.isEmpty() ? figure.title : grid.name, {}, allElements(grid.rows.size())};
    QStringList names;
    for (const Grid::Heading& row : figure.grids.front().rows)
        names << row.name;
    if (!names.join(QString()).isEmpty())
        table.columns.push_back({.heading = Tr::tr("row"), .texts = names});
    for (Index column = 0; column < std::ssize(grid.columns); ++column) {
        const QString& name = grid.columns[column].name;
        NumberColumn numbers{!name.isEmpty() ? name : Tr::tr("column %1").arg(column + 1)};
        for (Index row = 0; row < std::ssize(grid.rows); ++row) {
            numbers.values.push_back(grid.at(row, column));
            const bool isHidden = grid.isResult && std::isnan(grid.cell(row, column));
            numbers.texts << (isHidden ? Tr::tr("not shown") : grid.text(row, column));
        }
        table.columns.push_back(std::move(numbers));
    }
    return table;
}

NumberTable numbersOfScores(const ScoreTable& scores, const QString& title) {
    NumberTable table{title, {columnOfNames({})}, allElements(scores.rows.size())};
    for (const QString& heading : scores.columns)
        table.columns.push_back({heading});
    for (const ScoreTable::Row& row : scores.rows) {
        table.columns.front().texts << row.series.name;
        for (std::size_t column = 0; column < row.scores.size(); ++column)
            table.columns[column + 1].values.push_back(row.scores[column]);
    }
    return table;
}

} // namespace

bool isRoundingDust(const Axis& axis, double value) {
    const double width = (axis.plain.empty() ? axis.range : axis.plain).width();
    return axis.scale != Scale::Log && std::abs(value) < 1e-12 * (axis.scale == Scale::Linear ? width : axis.unit);
}

QString readingOn(const Axis& axis, double value) {
    if (const auto time = timeText(axis, value))
        return *time;
    if (value >= 0 && value < static_cast<double>(axis.names.size()) && value == std::floor(value))
        return axis.names[static_cast<qsizetype>(value)];
    if (isRoundingDust(axis, value))
        return "0";
    const double spare = axis.scale == Scale::Linear ? std::log10(std::abs(value) / axis.range.width()) : 0;
    return numberText(value, 4 + static_cast<int>(std::clamp(std::isnan(spare) ? 0 : spare, 0.0, 12.0)));
}

QString NumberTable::Column::text(std::size_t element) const {
    QString given = texts.value(static_cast<qsizetype>(element));
    if (!given.isEmpty() || element >= values.size())
        return given;
    return axis && std::isfinite(values[element]) ? readingOn(*axis, values[element]) : numberText(values[element], 4);
}

QString NumberTable::reading(std::size_t row) const {
    QStringList cells;
    for (const Index column : firstAndLast(std::ssize(columns), 12))
        cells << columns[column].heading + ' ' + columns[column].text(rows[row]);
    return cells.join("; ");
}

std::vector<NumberTable> numbersOf(const Figure& figure) {
    std::vector<NumberTable> tables;
    std::vector<std::size_t> layers = allElements(figure.layers.size());
    std::ranges::stable_sort(layers, {}, [&figure](std::size_t layer) { return rankOf(figure.layers[layer]); });
    for (const std::size_t layer : layers)
        std::visit(LayerNumbers{figure, layer, tables}, figure.layers[layer]);
    for (const Grid& grid : figure.grids)
        tables.push_back(numbersOfGrid(grid, figure));
    if (figure.table)
        tables.push_back(numbersOfScores(*figure.table, figure.title));
    std::erase_if(tables, [](const NumberTable& table) { return table.rows.empty() || table.name.isEmpty(); });
    return tables;
}

std::vector<NumberTable> withCurvesJoined(std::vector<NumberTable> tables) {
    std::vector<NumberTable> joined;
    for (NumberTable& table : tables) {
        if (table.isCurve) {
            for (auto column = table.columns.begin() + 1; column != table.columns.end(); ++column)
                column->heading = table.columns.size() == 2 ? table.name : table.name + ": " + column->heading;
        }
        const auto host = std::ranges::find_if(joined, [&table](const NumberTable& other) {
            return table.isCurve && other.isCurve && other.rows == table.rows &&
                   other.columns.front().values == table.columns.front().values;
        });
        if (host == joined.end()) {
            joined.push_back(std::move(table));
            continue;
        }
        if (host->columns.size() <= 4)
            host->name += host->columns.size() < 4 ? ", " + table.name : QString(", …");
        host->columns.insert(host->columns.end(), table.columns.begin() + 1, table.columns.end());
    }
    return joined;
}

} // namespace fitlab
