#include "widgets/plot/hit_test.h"

#include "core/support/number_text.h"
#include "core/support/overloaded.h"

#include <QLineF>

namespace fitlab {
namespace {

/// Enough digits to tell apart what the axis can show.
QString readingOn(const Axis& axis, double value) {
    const double spare = axis.scale == Scale::Linear ? std::log10(std::abs(value) / axis.range.width()) : 0;
    return numberText(value, 4 + static_cast<int>(std::clamp(std::isnan(spare) ? 0 : spare, 0.0, 12.0)));
}

int linkAt(const std::vector<int>& links, std::size_t index) {
    return index < links.size() ? links[index] : -1;
}

QString pairText(const PlotFrame& frame, const QString& name, double x, double y) {
    return QString("%1  (%2;  %3)").arg(name, readingOn(frame.xAxis(), x), readingOn(frame.yAxis(), y));
}

Hit hitOn(const Points& points, std::size_t i, const PlotFrame& frame) {
    const QString name = points.labels.value(static_cast<qsizetype>(i), points.series.name);
    const bool onAxis = points.y.empty();
    return {static_cast<qsizetype>(i),
            frame.pixelOf(points, i),
            onAxis ? name + ": " + readingOn(frame.xAxis(), points.x[i])
                   : pairText(frame, name, points.x[i], points.y[i]),
            points.series.role,
            linkAt(points.links, i),
            points.move,
            points.remove,
            points.move ? Qt::OpenHandCursor : Qt::CrossCursor,
            onAxis ? std::nullopt : std::optional(QPointF(points.x[i], points.y[i]))};
}

Hit hitOn(const Bars& bars, std::size_t i, const PlotFrame& frame) {
    const QRectF bar = frame.rectOf(bars, i);
    const double height = bars.top[i] - (bars.bottom.empty() ? 0 : bars.bottom[i]);
    const QString name =
        bars.names.value(static_cast<qsizetype>(i), bars.series.name + " @ " + readingOn(frame.xAxis(), bars.x[i]));
    return {static_cast<qsizetype>(i),
            {bar.center().x(), height < 0 ? bar.bottom() : bar.top()},
            name + ": " + numberText(height, 4),
            bars.series.role,
            linkAt(bars.links, i),
            bars.move,
            {},
            bars.move ? Qt::SizeVerCursor : Qt::CrossCursor};
}

Hit hitOn(const Rule& rule, const QPointF& place) {
    return {0, place, {}, rule.series.role, -1, rule.move, {}, Qt::SizeHorCursor};
}

qsizetype handlesIn(const Layer& layer) {
    return std::visit(
        Overloaded{[](const Rule& rule) -> qsizetype { return rule.move ? 1 : 0; },
                   [](const Bars& bars) -> qsizetype { return bars.move ? std::ssize(bars.x) : 0; },
                   [](const Points& points) -> qsizetype { return points.move ? std::ssize(points.x) : 0; },
                   [](const auto&) -> qsizetype { return 0; }},
        layer);
}

class HitSearch {
public:
    HitSearch(const PlotFrame& frame, const QPointF& pointer, double reach)
        : m_frame(frame), m_pointer(pointer), m_reach(reach) {}

    std::optional<Hit> best() const { return m_best; }

    void operator()(const Points& points) {
        for (std::size_t i = 0; i < points.x.size(); ++i) {
            const QPointF place = m_frame.pixelOf(points, i);
            if (!m_frame.shows(place) ||
                !wins(points.move ? Rank::Handle : Rank::Point, QLineF(place, m_pointer).length()))
                continue;
            m_best = hitOn(points, i, m_frame);
        }
    }

    void operator()(const Rule& rule) {
        const QPointF place(m_frame.pixelX(rule.value), m_pointer.y());
        if (rule.move && wins(Rank::Marker, std::abs(place.x() - m_pointer.x())))
            m_best = hitOn(rule, place);
    }

    void operator()(const Bars& bars) {
        for (std::size_t i = 0; i < bars.x.size() && (bars.bottom.empty() || bars.bottom.size() <= 250); ++i) {
            const QRectF bar = m_frame.rectOf(bars, i);
            const bool inColumn = std::abs(m_pointer.x() - bar.center().x()) <= bar.width() / 2 + 1;
            if (!inColumn || !(bars.bottom.empty() || bar.contains(m_pointer)) ||
                !wins(bars.move ? Rank::Handle : Rank::Area, 0))
                continue;
            m_best = hitOn(bars, i, m_frame);
            if (bars.move)
                m_best->pixel.setY(m_pointer.y());
        }
    }

    void operator()(const Line& line) { searchLine(line.series, line.series.name, line.x, line.y, -1); }

    void operator()(const Lines& lines) {
        for (std::size_t i = 0; i < lines.y.size(); ++i)
            searchLine(lines.series, lines.names.value(static_cast<qsizetype>(i), lines.series.name), lines.x,
                       lines.y[i], linkAt(lines.links, i));
    }

    void operator()(const Shading& shading) {
        const Field2d& field = shading.field;
        const QPointF at = m_frame.valuesAt(m_pointer);
        if (field.values.empty() || !field.x.contains(at.x()) || !field.y.contains(at.y()) || !wins(Rank::Area, 0))
            return;
        const int column = std::min(field.columns - 1, static_cast<int>(field.x.shareOf(at.x()) * field.columns));
        const int row = std::min(field.rows() - 1, static_cast<int>(field.y.shareOf(at.y()) * field.rows()));
        const QString reading = pairText(m_frame, shading.series.name, field.xOf(column), field.yOf(row)) + ":  " +
                                numberText(field.at(column, row));
        m_best = Hit{0, m_frame.pixel(field.xOf(column), field.yOf(row)), reading, Role::Neutral, -1, {}, {}};
    }

    void operator()(const Sketch&) {}
    void operator()(const Band&) {}
    void operator()(const Gaps&) {}

private:
    enum class Rank { Handle, Marker, Point, Line, Area, Nothing };

    bool wins(Rank rank, double distance) {
        if (!(distance <= m_reach) || std::pair(rank, distance) > m_score)
            return false;
        m_score = {rank, distance};
        return true;
    }

    /// Reads off the nearer end of the nearest segment, so that every value shown is a computed one.
    void searchLine(const Series& series, const QString& name, const Values& x, const Values& y, int link) {
        const Polyline pixels = m_frame.pixels(x, y);
        for (qsizetype i = 1; i < pixels.size(); ++i) {
            const QPointF step = pixels[i] - pixels[i - 1];
            const double share = std::clamp(
                QPointF::dotProduct(m_pointer - pixels[i - 1], step) / QPointF::dotProduct(step, step), 0.0, 1.0);
            const QPointF nearest = pixels[i - 1] + share * step;
            if ((nearest - m_pointer).manhattanLength() > 2 * m_reach ||
                !wins(Rank::Line, QLineF(nearest, m_pointer).length()))
                continue;
            const qsizetype end = share < 0.5 ? i - 1 : i;
            m_best = Hit{end,
                         m_frame.shows(pixels[end]) ? pixels[end] : nearest,
                         pairText(m_frame, name, x[end], y[end]),
                         series.role,
                         link,
                         {},
                         {}};
        }
    }

    const PlotFrame& m_frame;
    QPointF m_pointer;
    double m_reach;
    std::pair<Rank, double> m_score{Rank::Nothing, 0};
    std::optional<Hit> m_best;
};

} // namespace

std::optional<Hit> hitTest(const Figure& figure, const PlotFrame& frame, const QPointF& pointer, double reach) {
    if (!frame.area().adjusted(-reach, -reach, reach, reach).contains(pointer))
        return std::nullopt;
    HitSearch search(frame, pointer, reach);
    for (const Layer& layer : figure.layers)
        std::visit(search, layer);
    return search.best();
}

qsizetype handleCount(const Figure& figure) {
    qsizetype count = 0;
    for (const Layer& layer : figure.layers)
        count += handlesIn(layer);
    return count;
}

std::optional<Hit> handleAt(const Figure& figure, const PlotFrame& frame, qsizetype number) {
    const QRectF& area = frame.area();
    for (const bool markers : {true, false}) {
        for (const Layer& layer : figure.layers) {
            if (number < 0 || std::holds_alternative<Rule>(layer) != markers)
                continue;
            const qsizetype index = std::exchange(number, number - handlesIn(layer));
            if (number >= 0)
                continue;
            if (const auto* rule = std::get_if<Rule>(&layer))
                return hitOn(*rule,
                             {std::clamp(frame.pixelX(rule->value), area.left(), area.right()), area.center().y()});
            const auto* bars = std::get_if<Bars>(&layer);
            return bars ? hitOn(*bars, index, frame) : hitOn(std::get<Points>(layer), index, frame);
        }
    }
    return std::nullopt;
}

} // namespace fitlab
