#include "widgets/plot/layer_painter.h"

#include "core/support/overloaded.h"
#include "widgets/plot/shaped_text.h"

namespace fitlab {
namespace {

QColor washOf(const Series& series, const Theme& theme) {
    const double opacity = series.role == Role::Noise ? 0.25 : 0.5;
    return translucent(theme.colour(series), series.emphasis == Emphasis::Faint ? 0.14 : opacity);
}

/// Lines that each stand for a weight run through shades of one colour.
QPen penOfMember(const Lines& lines, std::size_t member, const Theme& theme) {
    QPen pen = penOf(lines.series, theme);
    if (lines.series.emphasis != Emphasis::Thin || lines.series.variant != 0)
        return pen;
    const double shade = lines.links.empty() ? 0.3 : 0.15 + 0.4 * std::fmod(0.38 * static_cast<double>(member), 1);
    pen.setColor(blended(pen.color(), theme.card, shade));
    return pen;
}

void setBarStyle(QPainter& painter, const Bars& bars, const Theme& theme) {
    painter.setPen(bars.hollow ? QPen(theme.colour(bars.series), 2 * theme.scale) : Qt::NoPen);
    painter.setBrush(bars.hollow
                         ? QBrush()
                         : fillOf(bars.move ? Series{{}, bars.series.role, Emphasis::Faint} : bars.series, theme));
}

} // namespace

Polyline LayerPainter::shown(Polyline places) const {
    places.removeIf([this](const QPointF& place) { return !m_frame.shows(place); });
    return places;
}

void LayerPainter::drawExits(const Polyline& exits, Role role) const {
    for (const QPointF& exit : exits)
        drawExitArrow(m_painter, exit, m_frame.area(), m_theme.colour(role), m_theme);
}

void LayerPainter::operator()(const Line& line) const {
    const Polyline pixels = m_frame.pixels(line.x, line.y);
    strokeLine(m_painter, pixels, m_frame.area(), penOf(line.series, m_theme));
    if (line.markers || pixels.size() == 1)
        Marker::onLine(line.series, m_theme).draw(m_painter, shown(pixels));
    if (line.marksExits)
        drawExits(exitPoints(pixels, m_frame.area()), line.series.role);
}

void LayerPainter::operator()(const Lines& lines) const {
    // One-pixel lines are far quicker to draw.
    const bool hairlines = m_live && (lines.series.emphasis == Emphasis::Faint || lines.y.size() > 40);
    for (std::size_t member = 0; member < lines.y.size(); ++member) {
        QPen pen = penOfMember(lines, member, m_theme);
        if (hairlines) {
            pen.setWidth(0);
            pen.setColor(
                translucent(pen.color(), std::min(1.0, pen.color().alphaF() * m_painter.deviceTransform().m11())));
        }
        strokeLine(m_painter, m_frame.pixels(lines.x, lines.y[member]), m_frame.area(), pen);
    }
}

void LayerPainter::operator()(const Points& points) const {
    Polyline places;
    for (std::size_t i = 0; i < points.x.size(); ++i)
        places << m_frame.pixelOf(points, i);
    Marker marker = Marker::of(points.series, m_theme, points.hollow);
    // A crowd of points is drawn smaller, so that the curves stay in view.
    if (points.series.emphasis != Emphasis::Faint && places.size() > 60) {
        const double shrink = std::max(0.4, std::pow(60.0 / static_cast<double>(places.size()), 0.35));
        marker.radius = std::max(2 * m_theme.scale, marker.radius * shrink);
        marker.outline.setWidthF(marker.outline.widthF() * shrink);
    }
    marker.draw(m_painter, shown(places));
    drawLabels(points);
}

void LayerPainter::drawLabels(const Points& points) const {
    if (points.labels.empty())
        return;
    m_painter.setFont(m_theme.font(12.5, QFont::Medium));
    const QFontMetricsF metrics(m_painter.font());
    QList<QRectF> taken;
    for (qsizetype i = 0; i < points.labels.size(); ++i) {
        const QPointF place = m_frame.pixelOf(points, i);
        if (!m_frame.shows(place))
            continue;
        const QSizeF size(textWidth(points.labels[i], m_painter.font()) + 6, metrics.height());
        const double gap = 8 * m_theme.scale;
        for (const double left : {place.x() + gap, place.x() - gap - size.width()}) {
            const QRectF box(QPointF(left, place.y() - size.height()), size);
            if (!m_frame.area().contains(box) ||
                std::ranges::any_of(taken, [&box](const QRectF& other) { return other.intersects(box); }))
                continue;
            taken << box;
            m_painter.fillRect(box, translucent(m_theme.card, 0.7));
            m_painter.setPen(m_theme.text);
            drawTextLine(m_painter, points.labels[i], box, Qt::AlignHCenter);
            break;
        }
    }
}

void LayerPainter::operator()(const Band& band) const {
    Polyline outline = m_frame.pixels(band.x, band.low);
    std::ranges::reverse(outline);
    outline += m_frame.pixels(band.x, band.high);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(washOf(band.series, m_theme));
    fillPolygon(m_painter, simplified(clippedPolygon(outline, m_frame.area()), 0.08));
}

void LayerPainter::operator()(const Bars& bars) const {
    Polyline exits;
    setBarStyle(m_painter, bars, m_theme);
    for (std::size_t i = 0; i < bars.x.size(); ++i) {
        const QRectF bar = m_frame.rectOf(bars, i);
        if (!(bar.width() > 0 && bar.height() >= 0))
            continue;
        if (bars.move)
            setBarStyle(m_painter, bars, m_theme);
        m_painter.drawRect(bar);
        const double end = m_frame.pixelY(bars.top[i]);
        if (bar.height() > 0)
            exits += exitPoints({{bar.center().x(), end}}, m_frame.area());
        if (bars.move && m_frame.shows({bar.center().x(), end})) {
            m_painter.setPen(QPen(m_theme.colour(bars.series), 5 * m_theme.scale, Qt::SolidLine, Qt::RoundCap));
            m_painter.drawLine(QLineF(bar.left(), end, bar.right(), end));
        }
    }
    drawExits(exits, bars.series.role);
}

void LayerPainter::operator()(const Gaps& gaps) const {
    const QColor colour = m_theme.colour(gaps.series);
    const QPen pen(translucent(colour, 0.7), (gaps.form == Gaps::Form::Squares ? 1 : 1.6) * m_theme.scale);
    for (std::size_t i = 0; i < gaps.x.size(); ++i) {
        const QPointF from = m_frame.pixel(gaps.x[i], gaps.from[i]);
        const QPointF to = m_frame.pixel(gaps.x[i], gaps.to[i]);
        if (gaps.form == Gaps::Form::Squares) {
            const double side = std::min(std::abs(to.y() - from.y()), 1e9);
            const QPointF across(from.x() < m_frame.area().center().x() ? side : -side, 0);
            m_painter.setPen(pen);
            m_painter.setBrush(translucent(colour, 0.16));
            m_painter.drawPolygon(QPolygonF(clippedPolygon({from, to, to + across, from + across}, m_frame.area())));
            continue;
        }
        strokeLine(m_painter, {from, to}, m_frame.area(), pen);
        for (const QPointF& end : gaps.form == Gaps::Form::ErrorBars ? shown({from, to}) : Polyline())
            m_painter.drawLine(end - QPointF(3 * m_theme.scale, 0), end + QPointF(3 * m_theme.scale, 0));
    }
}

void LayerPainter::operator()(const Rule& rule) const {
    const QRectF& area = m_frame.area();
    QPen pen = penOf(rule.series, m_theme);
    pen.setCapStyle(Qt::FlatCap);
    if (!rule.upright) {
        const double y = m_frame.pixelY(rule.value);
        strokeLine(m_painter, {{area.left(), y}, {area.right(), y}}, area, pen);
        return;
    }
    const double x = m_frame.pixelX(rule.value);
    if (rule.move)
        pen.setWidthF((rule.series.role == Role::Neutral ? 1.2 : 2) * m_theme.scale);
    strokeLine(m_painter, {{x, area.top()}, {x, area.bottom()}}, area, pen);
}

void LayerPainter::drawAll(const std::vector<Layer>& layers) const {
    for (const Layer& layer : layers)
        std::visit(*this, layer);
    for (const Layer& layer : layers) {
        if (const auto* rule = std::get_if<Rule>(&layer); rule && rule->move)
            drawMarkerTag(*rule);
    }
}

// A marker that is off the axis keeps its tag at the edge, where it can still be taken.
void LayerPainter::drawMarkerTag(const Rule& rule) const {
    const QRectF& area = m_frame.area();
    const double x = m_frame.pixelX(rule.value);
    const double rise = 10 * m_theme.scale;
    const QString text = (x > area.right() ? "" : "‹ ") + rule.series.name + (x < area.left() ? "" : " ›");
    drawTag(m_painter, text, {std::clamp(x, area.left(), area.right()), area.top()}, area.adjusted(-6, -rise, 6, 0),
            m_theme.colour(rule.series), m_theme);
}

void LayerPainter::lightUp(const Layer& layer, int link) const {
    const Series lit{{}, Role::Neutral, Emphasis::Normal};
    const auto eachLinked = [link](const std::vector<int>& links, const auto& draw) {
        if (const auto found = std::ranges::find(links, link); found != links.end())
            draw(found - links.begin());
    };
    const auto lightLines = [&](const Lines& lines) {
        eachLinked(lines.links, [&](auto i) { (*this)(Line{lit, lines.x, lines.y[i]}); });
    };
    const auto lightPoints = [&](const Points& points) {
        eachLinked(points.links, [&](auto i) {
            Marker::of(lit, m_theme, true).draw(m_painter, shown({m_frame.pixelOf(points, i)}));
        });
    };
    const auto lightBars = [&](const Bars& bars) {
        eachLinked(bars.links, [&](auto i) {
            const QRectF bar = m_frame.rectOf(bars, i);
            if (!(bar.width() > 0 && bar.height() >= 0))
                return;
            m_painter.fillRect(QRectF(bar.left(), m_frame.area().top(), bar.width(), m_frame.area().height()),
                               translucent(m_theme.text, 0.07));
            m_painter.setPen(penOf(lit, m_theme));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRect(bar);
        });
    };
    std::visit(Overloaded{lightLines, lightPoints, lightBars, [](const auto&) {}}, layer);
}

void drawSwatch(QPainter& painter, const Layer& layer, const QRectF& area, const Theme& theme) {
    const Series& series = seriesOf(layer);
    const auto stroke = [&] {
        QPen pen = penOf(series, theme);
        pen.setCapStyle(Qt::FlatCap);
        painter.setPen(pen);
        painter.drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()));
    };
    const double half = 6 * theme.scale;
    const QRectF block(area.right() - 2 * half, area.center().y() - half, 2 * half, 2 * half);
    const auto line = [&](const Line& drawn) {
        stroke();
        if (drawn.markers)
            Marker::onLine(series, theme).draw(painter, {area.center()});
    };
    const auto points = [&](const Points& drawn) {
        Marker marker = Marker::of(series, theme, drawn.hollow);
        marker.radius = std::clamp(marker.radius, 4 * theme.scale, 5.6 * theme.scale);
        marker.draw(painter, {block.center()});
    };
    const auto bars = [&](const Bars& drawn) {
        setBarStyle(painter, drawn, theme);
        painter.drawRect(block);
    };
    const auto gaps = [&](const Gaps& drawn) {
        const QRectF stem(block.center().x() - 1, block.top(), 2, block.height());
        painter.fillRect(drawn.form == Gaps::Form::Squares ? block : stem, washOf(series, theme));
    };
    std::visit(Overloaded{line, points, bars, gaps,
                          [&](const Shading& drawn) {
                              drawColourBar(painter, drawn, {area.left(), block.top(), area.width(), block.height()},
                                            theme);
                          },
                          [&](const Sketch&) { painter.fillRect(block, fillOf(series, theme)); },
                          [&](const Band&) { painter.fillRect(block, washOf(series, theme)); },
                          [&](const auto&) { stroke(); }},
               layer);
}

} // namespace fitlab
