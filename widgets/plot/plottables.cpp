#include "widgets/plot/plottables.h"

#include "widgets/plot/series_style.h"
#include "widgets/shaped_text.h"

namespace fitlab {
namespace {

bool isOnScreen(const QCPPainter& painter) {
    return !painter.modes().testFlag(QCPPainter::pmVectorized);
}

/// A picture of the marker, whose centre is `quarters` of a device pixel from the picture's.
QPixmap stampOf(const QCPScatterStyle& style, double ratio, const QPoint& quarters) {
    const std::size_t look = qHashMulti(style.shape(), style.size(), style.brush().color().rgba(),
                                        style.pen().color().rgba(), style.pen().widthF());
    const QString key = QString::number(qHashMulti(look, ratio, quarters.x(), quarters.y()));
    QPixmap stamp;
    if (QPixmapCache::find(key, &stamp))
        return stamp;
    const int half = qCeil((0.7 * style.size() + style.pen().widthF()) * ratio) + 2;
    stamp = QPixmap(2 * half, 2 * half);
    stamp.fill(Qt::transparent);
    QCPPainter painter(&stamp);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QPointF(half, half) + QPointF(quarters) / 4);
    painter.scale(ratio, ratio);
    style.applyTo(&painter, Qt::NoPen);
    style.drawShape(&painter, 0, 0);
    painter.end();
    QPixmapCache::insert(key, stamp);
    return stamp;
}

void strokeLine(QCPPainter& painter, const Polyline& line, const QRectF& bounds, QPen pen) {
    // As with QCP::phFastPolylines, but after cutting and for dashes too: Qt draws a lone segment several times faster
    // than a joined one. A wide line of few points keeps its joins, which show.
    const bool rounded = pen.capStyle() == Qt::RoundCap;
    const bool bySegments =
        isOnScreen(painter) && pen.widthF() > 0 && (!rounded || pen.widthF() < 2 || line.size() > 40);
    if (bySegments && rounded)
        pen.setCapStyle(Qt::SquareCap);
    painter.setPen(pen);
    // A line along the edge must survive rounding.
    for (const Polyline& whole : clippedLine(line, bounds.adjusted(-1e-6, -1e-6, 1e-6, 1e-6))) {
        const Polyline piece = simplified(whole, unseenShift);
        if (!bySegments)
            painter.drawPolyline(piece.data(), static_cast<int>(piece.size()));
        for (qsizetype i = 1; i < piece.size() && bySegments; ++i) {
            painter.drawLine(piece[i - 1], piece[i]);
            if (pen.style() != Qt::SolidLine) {
                pen.setDashOffset(pen.dashOffset() + QLineF(piece[i - 1], piece[i]).length() / pen.widthF());
                painter.setPen(pen);
            }
        }
    }
}

/// On screen they are stamped: drawn one by one, they take a frame of `frame_benchmark data.n` twice as long.
void drawMarkers(QCPPainter& painter, const Polyline& places, const QCPScatterStyle& style) {
    if (!isOnScreen(painter)) {
        style.applyTo(&painter, Qt::NoPen);
        for (const QPointF& place : places)
            style.drawShape(&painter, place);
        return;
    }
    const QTransform toDevice = painter.deviceTransform();
    const QTransform own = painter.transform();
    painter.setTransform(toDevice.inverted(), true);
    std::array<QPixmap, 16> stamps;
    for (const QPointF& place : places) {
        const QPoint quarters = (4 * toDevice.map(place)).toPoint();
        const QPoint part(quarters.x() & 3, quarters.y() & 3);
        QPixmap& stamp = stamps.at(part.x() + 4 * part.y());
        if (stamp.isNull())
            stamp = stampOf(style, toDevice.m11(), part);
        painter.drawPixmap((quarters - part) / 4 - QPoint(stamp.width(), stamp.height()) / 2, stamp);
    }
    painter.setTransform(own);
}

} // namespace

void drawSketch(QCPPainter& painter, const QList<Sketch::Shape>& shapes, const FigurePlot& plot) {
    const PlotFrame& frame = plot.frame();
    const Theme& theme = plot.marks();
    for (const auto& [kind, style, x, y, light] : shapes) {
        const Polyline pixels = frame.pixels(x, y);
        const bool inside = std::ranges::all_of(pixels, [&frame](const QPointF& at) { return frame.shows(at); });
        // Faces meet without seams only on whole pixels, or with an outline of their own colour.
        const bool onPixels = kind == Sketch::Kind::Face && isOnScreen(painter);
        painter.setRenderHint(QPainter::Antialiasing, !onPixels);
        if (kind == Sketch::Kind::Face) {
            const QColor fill = blended(theme.colour(style), light >= 0 ? theme.card : Qt::black, std::abs(light));
            painter.setPen(onPixels ? Qt::NoPen : QPen(fill, 0.6, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
            painter.setBrush(fill);
            painter.drawPolygon(QPolygonF(inside ? pixels : clippedPolygon(pixels, frame.area())));
        } else if (kind == Sketch::Kind::Stroke) {
            strokeLine(painter, pixels, frame.area(), penOf(style, theme));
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

void Curve::drawCurveLine(QCPPainter* painter, const Polyline& lines) const {
    const double opacity = std::min(1.0, mPen.color().alphaF() * painter->deviceTransform().m11());
    const QPen pen = m_hairline && isOnScreen(*painter) ? QPen(translucent(mPen.color(), opacity), 0) : mPen;
    strokeLine(*painter, lines, m_frame.area(), pen);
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
