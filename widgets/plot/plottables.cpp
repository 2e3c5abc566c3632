#include "widgets/plot/plottables.h"

#include "widgets/plot/series_style.h"
#include "widgets/plot/shaped_text.h"
#include "widgets/raster/canvas.h"

namespace fitlab {
namespace {

/// Valid until the next call.
const Stamp& stampOf(const QCPScatterStyle& style) {
    thread_local QCache<std::size_t, Stamp> stamps(200);
    const std::size_t look = qHashMulti(style.shape(), style.size(), style.brush().color().rgba(),
                                        style.pen().color().rgba(), style.pen().widthF());
    if (!stamps.contains(look)) {
        const double half =
            (style.shape() == QCPScatterStyle::ssCustom ? 1 : 0.6) * style.size() + style.pen().widthF();
        stamps.insert(look,
                      new Stamp({-half, -half, 2 * half, 2 * half}, [style](QImage& image, const QTransform& toImage) {
                          QCPPainter painter(&image);
                          painter.setRenderHint(QPainter::Antialiasing);
                          painter.setTransform(toImage);
                          style.applyTo(&painter, Qt::NoPen);
                          style.drawShape(&painter, 0, 0);
                      }));
    }
    return *stamps.object(look);
}

void strokeLine(Canvas& canvas, const Polyline& line, const QRectF& bounds, const QPen& pen) {
    // A line along the edge must survive rounding.
    for (const Polyline& piece : clippedLine(line, bounds.adjusted(-1e-6, -1e-6, 1e-6, 1e-6)))
        canvas.stroke(simplified(piece, simplifyTolerance), pen);
}

void drawMarkers(QCPPainter& painter, const Polyline& places, const QCPScatterStyle& style) {
    if (Canvas canvas(painter); canvas.ratio() > 0) {
        const Stamp& stamp = stampOf(style);
        for (const QPointF& place : places)
            canvas.stamp(stamp, place);
        return;
    }
    style.applyTo(&painter, Qt::NoPen);
    for (const QPointF& place : places)
        style.drawShape(&painter, place);
}

} // namespace

void drawSketch(QCPPainter& painter, const QList<Sketch::Shape>& shapes, const FigurePlot& plot) {
    const PlotFrame& frame = plot.frame();
    const Theme& theme = plot.marks();
    Canvas canvas(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [kind, style, x, y, light] : shapes) {
        const Polyline pixels = frame.pixels(x, y);
        const bool inside = std::ranges::all_of(pixels, [&frame](const QPointF& at) { return frame.shows(at); });
        if (kind == Sketch::Kind::Face) {
            canvas.fill(inside ? pixels : clippedPolygon(pixels, frame.area()),
                        blended(theme.colour(style), light >= 0 ? theme.card : Qt::black, std::abs(light)), false);
        } else if (kind == Sketch::Kind::Stroke) {
            strokeLine(canvas, pixels, frame.area(), penOf(style, theme));
        } else if (kind == Sketch::Kind::Dot && inside) {
            drawMarkers(painter, pixels, markerOf(style, theme));
        } else if (inside) {
            const bool bold = style.emphasis == Emphasis::Bold;
            painter.setFont(theme.font(bold ? 15 : 13, bold ? QFont::DemiBold : QFont::Normal));
            painter.setPen(blended(theme.textColour(style.role), theme.card, std::max(0.0, light)));
            drawTextLine(painter, style.name, {pixels.front(), QSizeF(0, 0)}, Qt::AlignHCenter);
        }
    }
}

Curve::Curve(FigurePlot& plot, const Polyline& pixels, const QPen& pen, const QCPScatterStyle& marker)
    : QCPCurve(plot.xAxis, plot.yAxis), m_frame(plot.frame()) {
    QList<QCPCurveData> points;
    points.reserve(pixels.size());
    for (const QPointF& pixel : pixels) {
        const QPointF shares = m_frame.sharesAt(pixel);
        points.emplace_back(static_cast<double>(points.size()), shares.x(), shares.y());
    }
    data()->set(points, true);
    setPen(pen);
    setLineStyle(pen.style() == Qt::NoPen ? lsNone : lsLine);
    setScatterStyle(marker);
}

void BarSet::draw(QCPPainter* painter) {
    Canvas canvas(*painter);
    painter->setAntialiasing(true);
    for (const QCPBarsData& bar : *data()) {
        const QRectF rect = getBarRect(bar.key, bar.value);
        if (mBrush.style() != Qt::NoBrush)
            canvas.fill(rect, mBrush.color());
        if (mPen.style() != Qt::NoPen)
            canvas.stroke(QPolygonF(rect), mPen);
    }
}

void Curve::draw(QCPPainter* painter) {
    if (mBrush.style() == Qt::NoBrush)
        return QCPCurve::draw(painter);
    Polyline outline;
    getCurveLines(&outline, data()->dataRange(), 0);
    painter->setAntialiasing(true);
    Canvas(*painter).fill(outline, mBrush.color(), true);
}

void Curve::drawCurveLine(QCPPainter* painter, const Polyline& lines) const {
    Canvas canvas(*painter);
    strokeLine(canvas, lines, m_frame.area(), mPen);
}

void Curve::drawScatterPlot(QCPPainter* painter, const Polyline& points, const QCPScatterStyle& style) const {
    Polyline shown = points;
    shown.removeIf([this](const QPointF& place) { return !m_frame.shows(place); });
    drawMarkers(*painter, shown, style);
}

void Curve::drawLegendIcon(QCPPainter* painter, const QRectF& rect) const {
    painter->setAntialiasing(true);
    const double side = 0.75 * rect.height();
    if (mBrush.style() != Qt::NoBrush)
        painter->fillRect(QRectF(rect.center() - QPointF(side, side) / 2, QSizeF(side, side)), mBrush);
    QPen pen = mPen;
    pen.setCapStyle(Qt::FlatCap);
    painter->setPen(pen);
    if (mLineStyle != lsNone)
        painter->drawLine(QLineF(rect.left(), rect.center().y(), rect.right(), rect.center().y()));
    if (QCPScatterStyle marker = mScatterStyle; !marker.isNone()) {
        marker.setSize(std::clamp(marker.size(), mLineStyle == lsNone ? 0.8 * side : 0, side));
        drawMarkers(*painter, {rect.center()}, marker);
    }
}

} // namespace fitlab
