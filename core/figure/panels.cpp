#include "core/figure/panels.h"

#include "core/support/tr.h"

#include <map>
#include <span>

namespace fitlab {

namespace {

Series& changeableSeriesOf(Layer& layer) {
    return std::visit([](auto& drawn) -> Series& { return drawn.series; }, layer);
}

QStringList legendWordsOf(const Layer& layer) {
    const auto* lines = std::get_if<Lines>(&layer);
    return lines && lines->series.role == Role::Category ? lines->names : QStringList{seriesOf(layer).name};
}

/// Leaves the name of a look that means the same in all the figures to the first of them. The models' names differ, but
/// the panels' titles already tell those apart.
void nameOnce(std::vector<Figure>& figures) {
    using Appearance = std::tuple<std::size_t, Role, Emphasis, int, int>;
    std::map<Appearance, std::vector<Layer*>> alike;
    for (Figure& figure : figures) {
        std::map<Appearance, int> repeats;
        for (Layer& layer : figure.layers) {
            const Series& series = seriesOf(layer);
            if (!figure.showsLegend || !series.inLegend)
                continue;
            Appearance look{layer.index(), series.role, series.emphasis, series.variant, 0};
            std::get<4>(look) = repeats[look]++;
            alike[look].push_back(&layer);
        }
    }
    for (const auto& [look, layers] : alike) {
        const Layer& first = *layers.front();
        const bool isEachPanelsModel = seriesOf(first).role == Role::Model && std::holds_alternative<Line>(first) &&
                                       legendWordsOf(first) != legendWordsOf(*layers.back());
        QList<QStringList> written;
        for (Layer* layer : layers) {
            changeableSeriesOf(*layer).inLegend = !isEachPanelsModel && !written.contains(legendWordsOf(*layer));
            written << legendWordsOf(*layer);
        }
    }
}

/// As entries of the legend, which draw nothing else.
void addErrors(Figure& figure, const std::vector<Score>& errors) {
    if (!std::exchange(figure.showsLegend, true)) {
        for (Layer& layer : figure.layers)
            changeableSeriesOf(layer).inLegend = false;
    }
    QStringList labels;
    for (const Score& error : errors) {
        //: %1 is the value of the training error.
        const QString words = error.measure == measures::trainError ? Tr::tr("training %1") : Tr::tr("test %1");
        figure.add(Points{{words.arg(error.text), error.role}});
        labels << error.label;
    }
    //: %1 lists the names of errors.
    figure.key << Tr::tr("Above each panel: %1.").arg(labels.join(" · "));
}

/// The number of columns at which cells of 4:3 are largest. Cells that stay empty count against a grid.
int columnsThatSuit(int count, const QSizeF& page) {
    const auto merit = [&](int columns) {
        const int rows = (count + columns - 1) / columns;
        return std::min(page.width() / columns / 4, page.height() / rows / 3) * count / (rows * columns);
    };
    int best = 1;
    for (int columns = 2; columns <= count; ++columns)
        best = merit(columns) > merit(best) ? columns : best;
    return best;
}

/// A plot that is itself a row of small ones takes a row of the grid.
int gridColumnsFor(const std::vector<Panel>& panels) {
    const auto count = static_cast<int>(panels.size());
    if (panels.front().report.figures.front().cell.width() < 1)
        return 1;
    return count <= 3 ? count : static_cast<int>(std::ceil(std::sqrt(count)));
}

/// A label that all share is written only at the left and at the bottom of the grid.
void thinOutLabels(std::span<Figure> figures) {
    const auto allShare = [&figures](Axis Figure::* axis) {
        return !(figures.front().*axis).hasSymbol() && std::ranges::all_of(figures, [&](const Figure& other) {
            return (other.*axis).label == (figures.front().*axis).label;
        });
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

Report panelled(std::vector<Panel> panels, bool withErrors) {
    QStringList titles;
    for (const Panel& panel : panels)
        titles << panel.report.figures.front().title;
    titles.removeDuplicates();
    const bool hasParts = panels.front().report.figures.size() > 1;
    Figure banner =
        bannerFor(panels.front().report.figures.front(), titles.size() == 1 && !hasParts ? titles.front() : QString());

    const int columns = gridColumnsFor(panels);
    const int rows = (static_cast<int>(panels.size()) + columns - 1) / columns;
    Report report{.reflows = !hasParts};
    std::vector<std::size_t> firsts;
    for (int place = 0; place < std::ssize(panels); ++place) {
        Figure& first = panels[place].report.figures.front();
        QString words = titles.size() == std::ssize(panels) ? first.title : panels[place].setting;
        if (hasParts && words != first.title)
            words += " · " + first.title;
        first.title = QString("(%1) ").arg(QChar('a' + place)) + words;
        const auto [row, column] = std::div(place, columns);
        firsts.push_back(report.figures.size());
        for (Figure& figure : panels[place].report.figures) {
            const QRectF cell = figure.cell.translated(column, row);
            figure.cell = {cell.x() / columns, cell.y() / rows, cell.width() / columns, cell.height() / rows};
            figure.part = static_cast<int>(report.figures.size()) + 1;
            if (figure.notes && figure.notes->empty())
                figure.notes.reset();
            report.figures.push_back(std::move(figure));
        }
    }
    nameOnce(report.figures);
    for (std::size_t place = 0; place < panels.size() && withErrors; ++place)
        addErrors(report.figures[firsts[place]], panels[place].errors);
    report.figures.insert(report.figures.begin(), std::move(banner));
    return report;
}

Report gridded(Report report, const QSizeF& page) {
    const std::span plots = std::span(report.figures).subspan(hasBanner(report) ? 1 : 0);
    if (report.reflows) {
        const auto count = static_cast<int>(plots.size());
        const int columns = columnsThatSuit(count, page);
        const int rows = (count + columns - 1) / columns;
        for (int place = 0; place < count; ++place) {
            const auto [row, column] = std::div(place, columns);
            plots[place].cell = {1.0 * column / columns, 1.0 * row / rows, 1.0 / columns, 1.0 / rows};
        }
    }
    if (hasBanner(report) && !plots.empty())
        thinOutLabels(plots);
    return report;
}

} // namespace fitlab
