#include "core/figure/figure_words.h"

#include "core/figure/figure_numbers.h"
#include "core/figure/layer_rank.h"
#include "core/support/number_text.h"
#include "core/support/overloaded.h"
#include "core/support/tr.h"

#include <algorithm>
#include <span>

namespace fitlab {
namespace {

/// Three digits are enough for a summary, unless the axis needs more to tell its ends apart.
QString briefReading(const Axis& axis, double value) {
    const bool isPlain = !axis.timeline && axis.names.empty() && !axis.wholeNumbers && !isRoundingDust(axis, value);
    return isPlain && (axis.scale != Scale::Linear || std::abs(value) < 3 * axis.range.width())
               ? numberText(value)
               : readingOn(axis, value);
}

/// A long label is told once, in the first sentence.
QString placeOn(const Axis& axis, double value) {
    return axis.label.isEmpty() || axis.label.size() > 12 ? briefReading(axis, value)
                                                          : axis.label + " = " + briefReading(axis, value);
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

/// The places of the lowest and the highest value.
std::pair<std::size_t, std::size_t> extremesOf(const Values& values, const std::vector<std::size_t>& places) {
    const auto valueAt = [&values](std::size_t i) { return values[i]; };
    return {std::ranges::min(places, {}, valueAt), std::ranges::max(places, {}, valueAt)};
}

/// How values go up and down, leaving out what is too small to see.
struct Course {
    /// 1 if they rise first, −1 if they fall first, and 0 if they stay level.
    int start = 0;
    int turns = 0;

    /// A move counts once it exceeds `share` of the axis.
    Course(const Values& values, const Axis& axis, double share) {
        const Interval frame = axis.positions();
        const double least = share * frame.width();
        int direction = 0;
        Interval since;
        for (const double value : values) {
            if (!std::isfinite(value))
                continue;
            const double position = axis.position(value);
            const double height = std::isfinite(position) ? position : frame.low;
            since.include(height);
            const bool rises = direction <= 0 && height - since.low > least;
            if (!rises && !(direction >= 0 && since.high - height > least))
                continue;
            turns += direction != 0 ? 1 : 0;
            direction = rises ? 1 : -1;
            start = start == 0 ? direction : start;
            since = {height, height};
        }
    }
};

double meanAt(const Values& values, std::span<const std::size_t> places) {
    double mean = 0;
    for (const std::size_t i : places)
        mean += values[i] / static_cast<double>(places.size());
    return mean;
}

/// A visitor of Layer, which gives one sentence on its shape, or nothing.
struct ShapeInWords {
    const Figure& figure;

    QString up(double y) const { return briefReading(figure.y, y); }
    QString at(double x) const { return placeOn(figure.x, x); }

    QString operator()(const Line& line) const {
        const auto places = finitePlaces(line.y);
        if (places.empty())
            return {};
        const QString& name = line.series.name;
        const auto [low, high] = extremesOf(line.y, places);
        const QString lowest = up(line.y[low]);
        const QString highest = up(line.y[high]);
        if (!std::ranges::is_sorted(places, {}, [&line](std::size_t i) { return line.x[i]; }))
            return Tr::tr("The path “%1” is lowest, %2, at %3, and highest, %4, at %5.")
                .arg(name, lowest, at(line.x[low]), highest, at(line.x[high]));
        const QString first = up(line.y[places.front()]);
        const QString last = up(line.y[places.back()]);
        const Course course(line.y, figure.y, 0.02);
        if (course.start == 0)
            return Tr::tr("The curve “%1” is nearly level, between %2 and %3.").arg(name, lowest, highest);
        if (course.turns == 0 && course.start > 0)
            return Tr::tr("The curve “%1” rises from %2 to %3, and is lowest at %4.")
                .arg(name, first, last, at(line.x[low]));
        if (course.turns == 0)
            return Tr::tr("The curve “%1” falls from %2 to %3, and is lowest at %4.")
                .arg(name, first, last, at(line.x[low]));
        if (course.turns == 1 && course.start < 0)
            return Tr::tr("The curve “%1” falls from %2 to its lowest, %3, at %4, and then rises to %5.")
                .arg(name, first, lowest, at(line.x[low]), last);
        if (course.turns == 1)
            return Tr::tr("The curve “%1” rises from %2 to its highest, %3, at %4, and then falls to %5.")
                .arg(name, first, highest, at(line.x[high]), last);
        return Tr::tr("The curve “%1” turns %n times, and is lowest, %2, at %3, and highest, %4, at %5.", nullptr,
                      course.turns)
            .arg(name, lowest, at(line.x[low]), highest, at(line.x[high]));
    }

    QString operator()(const Lines& lines) const {
        Interval all;
        Interval widest{0, 0};
        std::size_t where = 0;
        for (std::size_t i = 0; i < lines.x.size(); ++i) {
            Interval spread;
            for (const Values& y : lines.y) {
                if (std::isfinite(y[i]))
                    spread.include(y[i]);
            }
            if (spread.empty())
                continue;
            all.include(spread);
            if (spread.width() > widest.width())
                std::tie(widest, where) = std::pair(spread, i);
        }
        return all.empty() ? QString()
                           : Tr::tr("The curves “%1” lie between %2 and %3, and are furthest apart at %4.")
                                 .arg(lines.series.name, up(all.low), up(all.high), at(lines.x[where]));
    }

    /// The trend is that of the means of the left, middle and right thirds.
    QString operator()(const Points& points) const {
        auto places = finitePlaces(points.y);
        if (places.empty())
            return {};
        const QString& name = points.series.name;
        const QString centreX = at(meanAt(points.x, places));
        const QString centreY = placeOn(figure.y, meanAt(points.y, places));
        if (places.size() == 1)
            return Tr::tr("The point “%1” is at %2 and %3.").arg(name, centreX, centreY);
        if (points.series.role == Role::Category || places.size() == 2)
            return Tr::tr("The points “%1” have their centre at %2 and %3.").arg(name, centreX, centreY);
        std::ranges::sort(places, {}, [&points](std::size_t i) { return points.x[i]; });
        const std::span<const std::size_t> all(places);
        const std::size_t third = all.size() / 3;
        const Course course({meanAt(points.y, all.first(third)),
                             meanAt(points.y, all.subspan(third, all.size() - 2 * third)),
                             meanAt(points.y, all.last(third))},
                            figure.y, 0.08);
        QString sentence = Tr::tr("The points “%1” show no clear trend, and the lowest is %2, at %3.");
        if (course.turns > 0)
            sentence = course.start > 0
                           ? Tr::tr("The points “%1” tend to rise and then fall, and the lowest is %2, at %3.")
                           : Tr::tr("The points “%1” tend to fall and then rise, and the lowest is %2, at %3.");
        else if (course.start != 0)
            sentence = course.start > 0 ? Tr::tr("The points “%1” tend to rise, and the lowest is %2, at %3.")
                                        : Tr::tr("The points “%1” tend to fall, and the lowest is %2, at %3.");
        const std::size_t low = extremesOf(points.y, places).first;
        return sentence.arg(name, up(points.y[low]), at(points.x[low]));
    }

    QString operator()(const Band& band) const {
        Values widths(band.x.size());
        std::ranges::transform(band.high, band.low, widths.begin(), std::minus());
        const auto places = finitePlaces(widths);
        if (places.empty())
            return {};
        const auto [low, high] = extremesOf(widths, places);
        return Tr::tr("The band “%1” is narrowest, %2, at %3, and widest, %4, at %5.")
            .arg(band.series.name, numberText(widths[low]), at(band.x[low]), numberText(widths[high]),
                 at(band.x[high]));
    }

    QString operator()(const Bars& bars) const {
        Values heights = bars.top;
        if (!bars.bottom.empty())
            std::ranges::transform(bars.top, bars.bottom, heights.begin(), std::minus());
        const auto places = finitePlaces(heights);
        if (places.empty())
            return {};
        const auto [low, high] = extremesOf(heights, places);
        const auto nameOf = [&](std::size_t i) { return bars.names.value(static_cast<qsizetype>(i), at(bars.x[i])); };
        if (up(heights[low]) == up(heights[high]))
            return Tr::tr("Each bar of “%1” has the height %2.").arg(bars.series.name, up(heights[low]));
        return Tr::tr("Of the bars “%1”, the lowest is %2, at %3, and the highest is %4, at %5.")
            .arg(bars.series.name, up(heights[low]), nameOf(low), up(heights[high]), nameOf(high));
    }

    QString operator()(const Shading& shading) const {
        const Field2d& field = shading.field;
        const auto places = finitePlaces(field.values);
        if (places.empty() || !shading.classes.empty())
            return {};
        if (field.rows() == 1)
            return Tr::tr("The mean value of the strip “%1” is %2.")
                .arg(shading.series.name, numberText(meanAt(field.values, places)));
        const auto [low, high] = extremesOf(field.values, places);
        const auto [row, column] = std::div(static_cast<int>(low), field.columns);
        return Tr::tr("The shading “%1” is lowest, %2, near %3 and %4, and its highest value is %5.")
            .arg(shading.series.name, numberText(field.values[low]), at(field.xOf(column)),
                 placeOn(figure.y, field.yOf(row)), numberText(field.values[high]));
    }

    QString operator()(const Sketch& sketch) const {
        for (const auto& [name, numbers] : sketch.numbers) {
            const auto places = finitePlaces(numbers[2]);
            if (places.empty())
                continue;
            const auto [low, high] = extremesOf(numbers[2], places);
            return Tr::tr("“%1” is lowest, %2, where the inputs are %3 and %4, and its highest value is %5.")
                .arg(name, numberText(numbers[2][low]), numberText(numbers[0][low]), numberText(numbers[1][low]),
                     numberText(numbers[2][high]));
        }
        QStringList words;
        for (const Sketch::Shape& shape : sketch.shapes) {
            if (shape.kind == Sketch::Kind::Text && words.size() < 12)
                words << shape.style.name;
        }
        return words.size() < 2 ? QString() : Tr::tr("Its first words are: %1.").arg(words.join("; "));
    }

    QString operator()(const Gaps&) const { return {}; }
    QString operator()(const Rule&) const { return {}; }
};

/// The layer as an item of a list.
QString mentionOf(const Layer& layer, const Figure& figure) {
    const QString& name = seriesOf(layer).name;
    const auto count = [](const auto& elements) { return static_cast<int>(elements.size()); };
    return std::visit(
        Overloaded{
            [&](const Points& points) {
                return points.x.size() < 2 ? name : Tr::tr("%1 (%n points)", nullptr, count(points.x)).arg(name);
            },
            [&](const Lines& lines) {
                return lines.y.size() < 2 ? name : Tr::tr("%1 (%n curves)", nullptr, count(lines.y)).arg(name);
            },
            [&](const Bars& bars) {
                return bars.x.size() < 2 ? name : Tr::tr("%1 (%n bars)", nullptr, count(bars.x)).arg(name);
            },
            [&](const Rule& rule) {
                const QString value = briefReading(rule.upright ? figure.x : figure.y, rule.value);
                return rule.move ? Tr::tr("a marker at %1").arg(value) : Tr::tr("%1 (a line at %2)").arg(name, value);
            },
            [&](const Line& line) { return line.x.empty() ? QString() : name; }, [&](const auto&) { return name; }},
        layer);
}

QString contentsInWords(const Figure& figure) {
    QStringList items;
    for (const Layer& layer : figure.layers) {
        if (const Series& series = seriesOf(layer); !series.name.isEmpty() && series.aid != Aid::Check)
            items << mentionOf(layer, figure);
    }
    items.removeAll(QString());
    items.removeDuplicates();
    constexpr qsizetype mostItems = 8;
    const QString list = items.size() > mostItems ? items.first(mostItems).join(", ") + "…" : items.join(", ");
    if (list.isEmpty())
        return Tr::tr("Nothing is drawn.");
    if (!figure.showsAxes || figure.x.label.isEmpty() || figure.y.label.isEmpty())
        return Tr::tr("Drawn: %1.").arg(list);
    return Tr::tr("A plot of %1 against %2, with: %3.").arg(figure.y.label, figure.x.label, list);
}

QStringList shapesInWords(const Figure& figure) {
    std::vector<const Layer*> layers;
    for (const Layer& layer : figure.layers) {
        if (!seriesOf(layer).name.isEmpty())
            layers.push_back(&layer);
    }
    std::ranges::stable_sort(layers, {}, [](const Layer* layer) { return rankOf(*layer); });
    QStringList sentences;
    for (const Layer* layer : layers) {
        const Series& series = seriesOf(*layer);
        // To tell of one class without the others would say nothing. Guides and lettering count only by themselves.
        const bool isClass =
            series.role == Role::Category && !series.isSecret && std::holds_alternative<Points>(*layer);
        const bool isGuide = series.role == Role::Neutral || std::holds_alternative<Sketch>(*layer);
        if (sentences.size() >= (isClass ? 5 : isGuide && rankOf(*layer) > 4 ? 1 : 2))
            continue;
        if (const QString sentence = std::visit(ShapeInWords{figure}, *layer); !sentence.isEmpty())
            sentences << sentence;
    }
    return sentences;
}

QString gridInWords(const Grid& grid, const QString& title) {
    Interval span;
    for (Index row = 0; row < std::ssize(grid.rows); ++row) {
        for (Index column = 0; column < std::ssize(grid.columns); ++column) {
            if (std::isfinite(grid.at(row, column)))
                span.include(grid.at(row, column));
        }
    }
    const QString name = grid.name.isEmpty() ? title : grid.name;
    const QString rows = QString::number(std::ssize(grid.rows) + grid.rowsLeftOut);
    const QString columns = QString::number(std::ssize(grid.columns) + grid.columnsLeftOut);
    if (span.empty())
        return Tr::tr("“%1” is a table of %2 by %3 cells, with no number shown.").arg(name, rows, columns);
    return Tr::tr("“%1” is a table of %2 by %3 cells, which show numbers from %4 to %5.")
        .arg(name, rows, columns, numberText(span.low), numberText(span.high));
}

} // namespace

QString scoreTableInWords(const ScoreTable& table) {
    QStringList sentences;
    for (const ScoreTable::Row& row : table.rows) {
        QStringList cells;
        for (qsizetype column = 0; column < table.columns.size(); ++column)
            cells << table.columns[column] + ' ' + numberText(row.scores[column]);
        sentences << Tr::tr("%1: %2.").arg(row.series.name, cells.join("; "));
    }
    return sentences.join(' ');
}

QString figureInWords(const Figure& figure) {
    if (figure.pending)
        return Tr::tr("Computing…");
    QStringList sentences;
    if (figure.table)
        sentences << scoreTableInWords(*figure.table);
    for (const Grid& grid : figure.grids)
        sentences << gridInWords(grid, figure.title);
    if (!figure.isAllText())
        sentences << contentsInWords(figure) << shapesInWords(figure);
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
