#include "widgets/plot/hit_test.h"

#include "core/figure/figure_numbers.h"
#include "core/support/number_text.h"
#include "core/support/overloaded.h"

namespace fitlab {
namespace {

int linkAt(const std::vector<int>& links, std::size_t index) {
    return index < links.size() ? links[index] : -1;
}

QString pairText(const PlotFrame& frame, const QString& name, double x, double y) {
    return QString("%1  (%2;  %3)").arg(name, readingOn(frame.xAxis(), x), readingOn(frame.yAxis(), y));
}

Hit hitOn(const Points& points, std::size_t i, const PlotFrame& frame) {
    const QString name = points.labels.value(static_cast<qsizetype>(i), points.series.name);
    const bool onAxis = points.y.empty();
    const QString reading =
        onAxis ? name + ": " + readingOn(frame.xAxis(), points.x[i]) : pairText(frame, name, points.x[i], points.y[i]);
    const Highlight highlight{linkAt(points.links, i),
                              onAxis ? std::nullopt : std::optional(QPointF(points.x[i], points.y[i]))};
    return {frame.pixelOf(points, i),
            points.move,
            Hit::Motion::Free,
            points.series.role,
            reading,
            i,
            highlight,
            points.remove};
}

Hit hitOn(const Bars& bars, std::size_t i, const PlotFrame& frame) {
    const QRectF bar = frame.rectOf(bars, i);
    const double height = bars.top[i] - (bars.bottom.empty() ? 0 : bars.bottom[i]);
    const QString name =
        bars.names.value(static_cast<qsizetype>(i), bars.series.name + " @ " + readingOn(frame.xAxis(), bars.x[i]));
    const QPointF end(bar.center().x(), height < 0 ? bar.bottom() : bar.top());
    const QString reading = name + ": " + numberText(isRoundingDust(frame.yAxis(), height) ? 0 : height, 4);
    return {end, bars.move, Hit::Motion::Vertical, bars.series.role, reading, i, {linkAt(bars.links, i)}};
}

Hit hitOn(const Rule& rule, const QPointF& place) {
    return {place, rule.move, Hit::Motion::Horizontal, rule.series.role};
}

/// A visitor of Layer.
struct HitSearch {
    enum class Rank { Handle, Marker, Point, Line, Area, Nothing };

    const PlotFrame& frame;
    QPointF pointer;
    double reach;
    /// Of the layer that is being visited.
    Plottables::value_type plottables{};
    std::pair<Rank, double> score{Rank::Nothing, 0};
    std::optional<Hit> best{};

    void operator()(const Points& points) {
        const auto [i, distance] = nearestIn(0);
        if (distance <= reach && frame.shows(frame.pixelOf(points, i)) &&
            isBestSoFar(points.move ? Rank::Handle : Rank::Point, distance))
            best = hitOn(points, i, frame);
    }

    void operator()(const Rule& rule) {
        const QPointF place(frame.pixelX(rule.value), pointer.y());
        if (rule.move && isBestSoFar(Rank::Marker, std::abs(place.x() - pointer.x())))
            best = hitOn(rule, place);
    }

    void operator()(const Bars& bars) {
        for (std::size_t i = 0; i < bars.x.size() && (bars.bottom.empty() || bars.bottom.size() <= 250); ++i) {
            const QRectF bar = frame.rectOf(bars, i);
            const bool inColumn = std::abs(pointer.x() - bar.center().x()) <= bar.width() / 2 + 1;
            if (!inColumn || !(bars.bottom.empty() || bar.contains(pointer)) ||
                !isBestSoFar(bars.move ? Rank::Handle : Rank::Area, 0))
                continue;
            best = hitOn(bars, i, frame);
            if (bars.move)
                best->pixel.setY(pointer.y());
        }
    }

    void operator()(const Line& line) { searchLine(line.series, line.series.name, 0, line.x, line.y, -1); }

    void operator()(const Lines& lines) {
        for (std::size_t i = 0; i < lines.y.size(); ++i)
            searchLine(lines.series, lines.names.value(static_cast<qsizetype>(i), lines.series.name), i, lines.x,
                       lines.y[i], linkAt(lines.links, i));
    }

    void operator()(const Shading& shading) {
        const Field2d& field = shading.field;
        const QPointF at = frame.valuesAt(pointer);
        if (field.values.empty() || !field.x.contains(at.x()) || !field.y.contains(at.y()) ||
            !isBestSoFar(Rank::Area, 0))
            return;
        const int column = std::min(field.columns - 1, static_cast<int>(field.x.shareOf(at.x()) * field.columns));
        const int row = std::min(field.rows() - 1, static_cast<int>(field.y.shareOf(at.y()) * field.rows()));
        const QString reading = pairText(frame, shading.series.name, field.xOf(column), field.yOf(row)) + ":  " +
                                numberText(field.at(column, row));
        best = Hit{.pixel = frame.pixel(field.xOf(column), field.yOf(row)), .reading = reading};
    }

    /// A face or a dot is read by its style's name, which is about its first corner.
    /// Of faces that overlap, the one drawn last is in front.
    void operator()(const Sketch& sketch) {
        for (const auto& [kind, style, x, y, light] : sketch.shapes) {
            if (style.name.isEmpty() || (kind != Sketch::Kind::Dot && kind != Sketch::Kind::Face))
                continue;
            const QPolygonF outline(frame.pixels(x, y));
            const QPointF corner = outline.front();
            if (kind == Sketch::Kind::Dot
                    ? isBestSoFar(Rank::Point, QLineF(corner, pointer).length())
                    : outline.containsPoint(pointer, Qt::OddEvenFill) && isBestSoFar(Rank::Area, 0))
                best = Hit{.pixel = corner,
                           .role = kind == Sketch::Kind::Dot ? style.role : Role::Neutral,
                           .reading = style.name};
        }
    }

    void operator()(const auto&) {}

    bool isBestSoFar(Rank rank, double distance) {
        if (!(distance <= reach) || std::pair(rank, distance) > score)
            return false;
        score = {rank, distance};
        return true;
    }

    /// The nearest point of one of the layer's curves, and how far the pointer is from the curve.
    std::pair<int, double> nearestIn(std::size_t member) const {
        QVariant details;
        const double distance = plottables[member]->selectTest(pointer, false, &details);
        return {details.value<QCPDataSelection>().span().begin(), distance >= 0 ? distance : infinity};
    }

    /// Reads off the nearest point, so that every value shown is a computed one.
    void searchLine(const Series& series, const QString& name, std::size_t member, const Values& x, const Values& y,
                    int link) {
        const auto [i, distance] = nearestIn(member);
        if (!isBestSoFar(Rank::Line, distance))
            return;
        const QPointF place = frame.pixel(x[i], y[i]);
        const QString reading = pairText(frame, name, x[i], y[i]);
        best = Hit{frame.shows(place) ? place : pointer, {}, Hit::Motion::Free, series.role, reading, 0, {link}};
    }
};

} // namespace

std::optional<Hit> hitTest(const Figure& figure, const FigurePlot& plot, const QPointF& pointer, double reach) {
    if (!plot.isVisible() || !plot.frame().area().adjusted(-reach, -reach, reach, reach).contains(pointer))
        return std::nullopt;
    if (const auto cell = plot.grids().cellAt(pointer))
        return Hit{.pixel = cell->box.center(), .reading = cell->reading, .highlight = {cell->link(), cell->row.point}};
    HitSearch search{plot.frame(), pointer, reach};
    for (std::size_t i = 0; i < figure.layers.size(); ++i) {
        search.plottables = plot.plottables()[i];
        std::visit(search, figure.layers[i]);
    }
    return search.best;
}

std::vector<std::pair<const Layer*, std::size_t>> handlesOf(const Figure& figure) {
    const Overloaded countOf{[](const Rule& rule) -> std::size_t { return rule.move ? 1 : 0; },
                             [](const Bars& bars) -> std::size_t { return bars.move ? bars.x.size() : 0; },
                             [](const Points& points) -> std::size_t { return points.move ? points.x.size() : 0; },
                             [](const auto&) -> std::size_t { return 0; }};
    std::vector<std::pair<const Layer*, std::size_t>> handles;
    std::ptrdiff_t markers = 0;
    for (const Layer& layer : figure.layers) {
        for (std::size_t i = 0; i < std::visit(countOf, layer); ++i)
            handles.emplace(std::holds_alternative<Rule>(layer) ? handles.begin() + markers++ : handles.end(), &layer,
                            i);
    }
    return handles;
}

Hit hitOnHandle(const Layer& layer, std::size_t index, const PlotFrame& frame) {
    const QRectF& area = frame.area();
    if (const auto* rule = std::get_if<Rule>(&layer))
        return hitOn(*rule, {std::clamp(frame.pixelX(rule->value), area.left(), area.right()), area.center().y()});
    const auto* bars = std::get_if<Bars>(&layer);
    return bars ? hitOn(*bars, index, frame) : hitOn(std::get<Points>(layer), index, frame);
}

} // namespace fitlab
