#include "core/figure/panels.h"

#include "core/support/overloaded.h"
#include "core/support/tr.h"

#include <map>

namespace fitlab {

namespace {

/// Looks like the layer in a legend, and draws nothing.
Layer legendEntryOf(const Layer& layer) {
    const Overloaded emptied{
        [](const Line& line) -> Layer { return Line{line.series, {}, {}, line.markers}; },
        [](const Rule& rule) -> Layer { return Line{rule.series, {}, {}}; },
        [](const Lines& lines) -> Layer {
            return Lines{lines.series, {}, std::vector<Values>(lines.y.size()), lines.names};
        },
        [](const Points& points) -> Layer {
            return Points{
                .series = points.series, .hollow = points.hollow, .move = points.y.empty() ? points.move : Gesture()};
        },
        [](const Band& band) -> Layer { return Band{band.series, {}, {}, {}}; },
        [](const Bars& bars) -> Layer { return Bars{.series = bars.series, .hollow = bars.hollow}; },
        [](const Gaps& gaps) -> Layer { return Gaps{gaps.series, {}, {}, {}, gaps.form}; },
        [](const auto& filled) -> Layer { return Bars{filled.series, {}, {}}; }};
    return std::visit(emptied, layer);
}

Series& changeableSeriesOf(Layer& layer) {
    return std::visit([](auto& drawn) -> Series& { return drawn.series; }, layer);
}

QStringList legendWordsOf(const Layer& layer) {
    const auto* lines = std::get_if<Lines>(&layer);
    return lines && lines->series.role == Role::Category ? lines->names : QStringList{seriesOf(layer).name};
}

/// Moves to the banner each entry whose look means the same in all the figures. The models' names differ, but the
/// panels' titles already tell those apart.
void gatherLegend(std::vector<Figure>& figures, Figure& banner) {
    using Appearance = std::tuple<std::size_t, Role, Emphasis, int, int>;
    std::vector<Appearance> order;
    std::map<Appearance, std::vector<Layer*>> alike;
    for (Figure& figure : figures) {
        std::map<Appearance, int> repeats;
        for (Layer& layer : figure.layers) {
            const Series& series = seriesOf(layer);
            if (!figure.showsLegend || !series.inLegend)
                continue;
            Appearance look{layer.index(), series.role, series.emphasis, series.variant, 0};
            std::get<4>(look) = repeats[look]++;
            if (!alike.contains(look))
                order.push_back(look);
            alike[look].push_back(&layer);
        }
    }
    for (const Appearance& look : order) {
        const std::vector<Layer*>& layers = alike[look];
        Layer entry = legendEntryOf(*layers.front());
        if (std::ranges::any_of(layers,
                                [&](const Layer* layer) { return legendWordsOf(*layer) != legendWordsOf(entry); })) {
            if (seriesOf(entry).role != Role::Model || !std::holds_alternative<Line>(entry))
                continue;
            changeableSeriesOf(entry).name = Tr::tr("fit");
        }
        banner.layers.push_back(std::move(entry));
        for (Layer* layer : layers)
            changeableSeriesOf(*layer).inLegend = false;
    }
}

/// A plot that is itself a row of small ones takes a row of the grid.
int gridColumnsFor(const std::vector<Panel>& panels) {
    const auto count = static_cast<int>(panels.size());
    if (panels.front().report.figures.front().cell.width() < 1)
        return 1;
    return count <= 3 ? count : static_cast<int>(std::ceil(std::sqrt(count)));
}

/// A label that all share is written only at the left and at the bottom of the grid.
void thinOutLabels(std::vector<Figure>& figures) {
    const auto allShare = [&figures](Axis Figure::* axis) {
        return std::ranges::all_of(
            figures, [&](const Figure& other) { return (other.*axis).label == (figures.front().*axis).label; });
    };
    const bool sharesX = allShare(&Figure::x);
    const bool sharesY = allShare(&Figure::y);
    for (Figure& figure : figures) {
        const QPointF below = figure.cell.center() + QPointF(0, figure.cell.height());
        if (sharesX && std::ranges::any_of(figures, [&](const Figure& other) { return other.cell.contains(below); }))
            figure.x.label.clear();
        if (sharesY && figure.cell.left() > 0)
            figure.y.label.clear();
    }
}

} // namespace

Figure bannerFor(const Figure& figure, const QString& title) {
    return {.id = figure.id, .title = title, .cell = {0, 0, 1, 0}, .showsAxes = false};
}

Report panelled(std::vector<Panel> panels) {
    QStringList titles;
    for (const Panel& panel : panels)
        titles << panel.report.figures.front().title;
    titles.removeDuplicates();
    const bool hasParts = panels.front().report.figures.size() > 1;
    Figure banner =
        bannerFor(panels.front().report.figures.front(), titles.size() == 1 && !hasParts ? titles.front() : QString());

    const int columns = gridColumnsFor(panels);
    const int rows = (static_cast<int>(panels.size()) + columns - 1) / columns;
    Report report;
    for (int place = 0; place < std::ssize(panels); ++place) {
        Figure& first = panels[place].report.figures.front();
        QString words = titles.size() == std::ssize(panels) ? first.title : panels[place].setting;
        if (hasParts && words != first.title)
            words += " · " + first.title;
        first.title = QString("(%1) ").arg(QChar('a' + place)) + words;
        const auto [row, column] = std::div(place, columns);
        for (Figure& figure : panels[place].report.figures) {
            const QRectF cell = figure.cell.translated(column, row);
            figure.cell = {cell.x() / columns, cell.y() / rows, cell.width() / columns, cell.height() / rows};
            figure.part = static_cast<int>(report.figures.size()) + 1;
            if (figure.notes && figure.notes->empty())
                figure.notes.reset();
            report.figures.push_back(std::move(figure));
        }
    }
    gatherLegend(report.figures, banner);
    thinOutLabels(report.figures);
    report.figures.insert(report.figures.begin(), std::move(banner));
    return report;
}

} // namespace fitlab
