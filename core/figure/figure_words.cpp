#include "core/figure/figure_words.h"

#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

QString spanInWords(const Interval& span) {
    return Tr::tr("from %1 to %2").arg(numberText(span.low), numberText(span.high));
}

/// The places of the finite values.
std::vector<std::size_t> finitePlaces(const Values& values) {
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (std::isfinite(values[i]))
            places.push_back(i);
    }
    return places;
}

/// Each gives what follows the layer's name, or nothing.
struct LayerInWords {
    QString operator()(const Line& line) const {
        const auto places = finitePlaces(line.y);
        if (places.empty())
            return {};
        const auto [low, high] = std::ranges::minmax(places, {}, [&line](std::size_t i) { return line.y[i]; });
        return Tr::tr("a curve that starts at %1 and ends at %2, lowest (%3) at %4 and highest (%5) at %6")
            .arg(numberText(line.y[places.front()]), numberText(line.y[places.back()]), numberText(line.y[low]),
                 numberText(line.x[low]), numberText(line.y[high]), numberText(line.x[high]));
    }

    QString operator()(const Lines& lines) const {
        Interval all;
        for (const Values& y : lines.y)
            all.include(Interval::around(y));
        return all.empty() ? QString() : Tr::tr("%1 curves, with values %2").arg(lines.y.size()).arg(spanInWords(all));
    }

    QString operator()(const Points& points) const {
        const Interval span = Interval::around(points.y.empty() ? points.x : points.y);
        return span.empty() ? QString()
                            : Tr::tr("%1 points, with values %2").arg(points.x.size()).arg(spanInWords(span));
    }

    QString operator()(const Band& band) const {
        const Interval tops = Interval::around(band.high);
        return tops.empty() ? QString() : Tr::tr("a band whose top runs %1").arg(spanInWords(tops));
    }

    QString operator()(const Bars& bars) const {
        const auto places = finitePlaces(bars.top);
        if (places.empty())
            return {};
        const auto longest = std::ranges::max(places, {}, [&bars](std::size_t i) { return std::abs(bars.top[i]); });
        return Tr::tr("%1 bars, the longest (%2) at %3")
            .arg(bars.x.size())
            .arg(numberText(bars.top[longest]),
                 bars.names.value(static_cast<qsizetype>(longest), numberText(bars.x[longest])));
    }

    QString operator()(const Gaps& gaps) const { return Tr::tr("%1 strokes").arg(gaps.x.size()); }

    QString operator()(const Rule& rule) const {
        return (rule.move ? Tr::tr("a marker to move, at %1") : Tr::tr("a line at %1")).arg(numberText(rule.value));
    }

    QString operator()(const Shading& shading) const {
        const Interval span = Interval::around(shading.field.values);
        return span.empty() ? QString() : Tr::tr("shading, with values %1").arg(spanInWords(span));
    }

    QString operator()(const Sketch& sketch) const {
        QStringList words;
        for (const Sketch::Shape& shape : sketch.shapes) {
            if (shape.kind == Sketch::Kind::Text && words.size() < 80)
                words << shape.style.name;
        }
        return words.empty() ? Tr::tr("a drawing") : Tr::tr("a drawing with the words %1").arg(words.join(", "));
    }
};

QString gridInWords(const Grid& grid) {
    QStringList rows;
    for (const Index row : firstAndLast(std::ssize(grid.rows), 12)) {
        QStringList cells;
        for (Index column = 0; column < std::ssize(grid.columns); ++column) {
            const QString given = grid.text(row, column);
            cells << (grid.columns[column].name + ' ' + (given.isEmpty() ? numberText(grid.at(row, column), 4) : given))
                         .trimmed();
        }
        rows << Tr::tr("Row %1: %2.").arg(grid.rows[row].name, cells.join(", "));
    }
    return (grid.name + ' ' + rows.join(' ')).trimmed();
}

QStringList tableInWords(const ScoreTable& table) {
    QStringList sentences;
    for (const ScoreTable::Row& row : table.rows) {
        QStringList cells;
        for (qsizetype column = 0; column < table.columns.size(); ++column)
            cells << table.columns[column] + ' ' + numberText(row.scores[column]);
        sentences << Tr::tr("%1: %2.").arg(row.series.name, cells.join(", "));
    }
    return sentences;
}

} // namespace

QString figureInWords(const Figure& figure) {
    QStringList sentences{figure.title + '.'};
    if (figure.table)
        sentences << tableInWords(*figure.table);
    else if (figure.isAllText())
        std::ranges::transform(figure.grids, std::back_inserter(sentences), gridInWords);
    else if (figure.showsAxes && !figure.pending)
        sentences << Tr::tr("Across: %1, %2. Up: %3, %4.")
                         .arg(figure.x.label, spanInWords(figure.x.range), figure.y.label, spanInWords(figure.y.range));
    for (const Layer& layer : figure.layers) {
        const QString words = std::visit(LayerInWords(), layer);
        if (const QString& name = seriesOf(layer).name; !words.isEmpty() && !name.isEmpty())
            sentences << Tr::tr("%1: %2.").arg(name, words);
    }
    return (sentences + figure.notes.value_or(QStringList())).join(' ');
}

QString helpOn(const Figure& figure) {
    if (figure.y.plain.empty())
        return figure.help;
    return figure.help + "\n\n" +
           Tr::tr("In the grey part, beyond the two slashes, the axis is squeezed so that far values stay in view. A "
                  "small step there is a very large change.");
}

} // namespace fitlab
