// Which plottables each kind of layer becomes.

#include "widgets/plot/plottables.h"
#include "widgets/plot/series_style.h"

namespace fitlab {
namespace {

constexpr QPointF lineBreak(undefined, undefined);

/// A visitor of Layer.
class LayerPlotter {
public:
    using Made = Plottables::value_type;

    explicit LayerPlotter(FigurePlot& plot) : m_plot(plot), m_frame(plot.frame()), m_theme(plot.marks()) {}

    Made operator()(const Line& line) {
        const Polyline pixels = m_frame.pixels(line.x, line.y);
        const auto marker = line.markers || pixels.size() == 1 ? lineMarkerOf(line.series, m_theme) : QCPScatterStyle();
        auto* curve = new Curve(m_plot, pixels, penOf(line.series, m_theme), marker);
        if (line.marksExits)
            addExitArrows(exitPoints(pixels, m_frame.area()), line.series);
        return {curve};
    }

    Made operator()(const Lines& lines) {
        const Series& series = lines.series;
        Made curves;
        for (std::size_t member = 0; member < lines.y.size(); ++member) {
            QPen pen = penOf(seriesOf(lines, member), m_theme);
            // Lines that each stand for a weight run through shades of one colour.
            const double turn = std::fmod(0.38 * static_cast<double>(member), 1);
            if (series.emphasis == Emphasis::Thin && series.variant == 0 && series.role != Role::Category)
                pen.setColor(blended(pen.color(), m_theme.card, lines.links.empty() ? 0.3 : 0.15 + 0.4 * turn));
            auto* curve = new Curve(m_plot, m_frame.pixels(lines.x, lines.y[member]), pen);
            curve->setOneOfMany(pen.style() == Qt::SolidLine && series.emphasis == Emphasis::Faint &&
                                lines.y.size() > 20);
            curves.push_back(curve);
        }
        return curves.empty() ? (*this)(Line{series, {}, {}}) : curves;
    }

    Made operator()(const Points& points) {
        Polyline places;
        for (std::size_t i = 0; i < points.x.size(); ++i)
            places << m_frame.pixelOf(points, i);
        const QCPScatterStyle marker = m_theme.forExport && points.move && points.y.empty()
                                           ? tickMarkerOf(points.series, m_theme)
                                           : markerOf(points.series, m_theme, points.hollow, points.x.size());
        return {new Curve(m_plot, places, Qt::NoPen, marker)};
    }

    Made operator()(const Band& band) {
        Polyline outline = m_frame.pixels(band.x, band.low);
        std::ranges::reverse(outline);
        outline += m_frame.pixels(band.x, band.high);
        auto* curve = new Curve(m_plot, simplified(clippedPolygon(outline, m_frame.area()), simplifyTolerance));
        curve->setBrush(bandColourOf(band.series, m_theme));
        return {curve};
    }

    Made operator()(const Bars& bars) {
        const QColor colour = m_theme.colour(bars.series);
        const bool hasGrips = bars.move && !m_theme.forExport;
        QList<QRectF> rects;
        Polyline exits;
        Polyline grips;
        for (std::size_t i = 0; i < bars.x.size(); ++i) {
            const QRectF bar = m_frame.rectOf(bars, i);
            const double end = m_frame.pixelY(bars.top[i]);
            rects << bar;
            if (bar.width() > 0 && bar.height() > 0)
                exits += exitPoints({{bar.center().x(), end}}, m_frame.area());
            if (bar.width() > 0 && hasGrips)
                grips << QPointF(bar.left(), end) << QPointF(bar.right(), end) << lineBreak;
        }
        const QColor fill = fillOf(hasGrips ? Series{{}, bars.series.role, Emphasis::Faint} : bars.series, m_theme);
        QCPBars* made =
            bars.hollow ? addBars(rects, QPen(colour, 2 * m_theme.scale), {}) : addBars(rects, Qt::NoPen, fill);
        if (hasGrips)
            new Curve(m_plot, grips, QPen(colour, 5 * m_theme.scale, Qt::SolidLine, Qt::RoundCap));
        addExitArrows(exits, bars.series);
        return {made};
    }

    Made operator()(const Gaps& gaps) {
        const QColor colour = m_theme.colour(gaps.series);
        const bool squared = gaps.form == Gaps::Form::Squares;
        const QPen pen(translucent(colour, 0.7), (squared ? 1 : 1.6) * m_theme.scale);
        Polyline strokes;
        QList<QRectF> squares;
        for (std::size_t i = 0; i < gaps.x.size(); ++i) {
            const QPointF from = m_frame.pixel(gaps.x[i], gaps.from[i]);
            const QPointF to = m_frame.pixel(gaps.x[i], gaps.to[i]);
            const double rise = std::clamp(to.y() - from.y(), -1e9, 1e9);
            const double across = from.x() < m_frame.area().center().x() ? std::abs(rise) : -std::abs(rise);
            if (!squared)
                strokes << from << to << lineBreak;
            else if (!std::isnan(rise))
                squares << (QRectF(from, QSizeF(across, rise)).normalized() & m_frame.area());
        }
        if (squared)
            return {addBars(squares, pen, translucent(colour, 0.16))};
        new Curve(m_plot, strokes, pen);
        // Whiskers without a length of their own, at the ends that are in view. Their icon stands for the layer.
        auto* ends = new QCPErrorBars(m_plot.xAxis, m_plot.yAxis);
        strokes.removeIf([&](const QPointF& end) { return gaps.form != Gaps::Form::ErrorBars || !m_frame.shows(end); });
        ends->setDataPlottable(new Curve(m_plot, strokes));
        ends->setData(QList<double>(strokes.size(), undefined), QList<double>(strokes.size(), 0));
        ends->setWhiskerWidth(7 * m_theme.scale);
        ends->setPen(pen);
        ends->setAntialiased(true);
        return {ends};
    }

    Made operator()(const Rule& rule) {
        const QRectF& area = m_frame.area();
        const QPointF at = m_frame.pixel(rule.value, rule.value);
        QPen pen = penOf(rule.series, m_theme);
        pen.setCapStyle(Qt::FlatCap);
        if (rule.move) {
            pen.setWidthF((rule.series.role == Role::Neutral || m_theme.forExport ? 1.2 : 2) * m_theme.scale);
            addMarkerTag(m_plot, rule);
        }
        const Polyline upright{{at.x(), area.top()}, {at.x(), area.bottom()}};
        const Polyline level{{area.left(), at.y()}, {area.right(), at.y()}};
        return {new Curve(m_plot, rule.upright ? upright : level, pen)};
    }

    Made operator()(const Shading& shading) { return {new ShadingMap(m_plot, shading)}; }

    Made operator()(const Sketch& sketch) {
        new PaintedItem(m_plot, [&plot = m_plot, all = sketch.shapes](QCPPainter& on) { drawSketch(on, all, plot); });
        return {addBars({}, Qt::NoPen, fillOf(sketch.series, m_theme))};
    }

    void addHighlight(const Layer& layer, std::size_t i) {
        if (const auto* lines = std::get_if<Lines>(&layer)) {
            (*this)(Line{{}, lines->x, lines->y[i]});
        } else if (const auto* points = std::get_if<Points>(&layer)) {
            const QCPScatterStyle ring = markerOf({{}, Role::Neutral, Emphasis::Bold}, m_theme, true);
            new Curve(m_plot, {m_frame.pixelOf(*points, i)}, Qt::NoPen, ring);
        } else {
            const QRectF bar = m_frame.rectOf(std::get<Bars>(layer), i);
            const QRectF column(bar.left(), m_frame.area().top(), bar.width(), m_frame.area().height());
            addBars({column}, Qt::NoPen, translucent(m_theme.text, 0.07));
            addBars({bar}, penOf({}, m_theme), Qt::NoBrush);
        }
    }

private:
    /// A QCPBars has one base and one width, so it may take several. Returns one of them.
    QCPBars* addBars(const QList<QRectF>& rects, const QPen& pen, const QBrush& brush) {
        std::map<std::pair<int, int>, QCPBars*> alike;
        const auto barsFor = [&](const QRectF& rect) {
            QCPBars*& bars = alike[{qRound(16 * rect.bottom()), qRound(16 * rect.width())}];
            if (!bars) {
                bars = new QCPBars(m_plot.xAxis, m_plot.yAxis);
                bars->setBaseValue(m_frame.sharesAt(rect.bottomLeft()).y());
                bars->setWidthType(QCPBars::wtAbsolute);
                bars->setWidth(rect.width());
                bars->setPen(pen);
                bars->setBrush(brush);
            }
            return bars;
        };
        for (const QRectF& rect : rects) {
            if (rect.width() > 0 && rect.height() >= 0)
                barsFor(rect)->addData(m_frame.sharesAt(rect.center()).x(), rect.height() / m_frame.area().height());
        }
        return alike.empty() ? barsFor({}) : alike.begin()->second;
    }

    /// Arrowheads at the top or bottom edge, pointing out.
    void addExitArrows(const Polyline& exits, const Series& series) {
        const double size = 4.5 * m_theme.scale;
        const QPen pen(m_theme.colour(series), 1.8 * m_theme.scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        new PaintedItem(m_plot, [=, middle = m_frame.area().center().y()](QCPPainter& painter) {
            painter.setPen(pen);
            for (const QPointF& exit : exits) {
                const QPointF tip = exit - QPointF(0, (exit.y() < middle ? 1.1 : 0.5) * size);
                const double back = (exit.y() < middle ? 1.2 : -1.2) * size;
                painter.drawPolyline(QPolygonF{{tip + QPointF(-size, back), tip, tip + QPointF(size, back)}});
            }
        });
    }

    FigurePlot& m_plot;
    const PlotFrame& m_frame;
    const Theme& m_theme;
};

} // namespace

std::optional<std::size_t> Highlight::elementOf(const Layer& layer) const {
    const auto* points = point ? std::get_if<Points>(&layer) : nullptr;
    for (std::size_t i = 0; points && i < points->y.size(); ++i) {
        if (points->x[i] == point->x() && (points->y[i] == point->y() || std::isnan(point->y())))
            return i;
    }
    const auto linked = [this](const auto& drawn) -> std::optional<std::size_t> {
        if constexpr (requires { drawn.links; }) {
            if (const auto found = std::ranges::find(drawn.links, link); link >= 0 && found != drawn.links.end())
                return found - drawn.links.begin();
        }
        return std::nullopt;
    };
    return std::visit(linked, layer);
}

Plottables addLayers(FigurePlot& plot, const std::vector<Layer>& layers, const Highlight& highlight) {
    LayerPlotter plotter(plot);
    Plottables plottables;
    for (const Layer& layer : layers)
        plottables.push_back(std::visit(plotter, layer));
    for (const Layer& layer : layers) {
        if (const auto element = highlight.elementOf(layer))
            plotter.addHighlight(layer, *element);
    }
    return plottables;
}

} // namespace fitlab
