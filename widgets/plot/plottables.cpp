#include "widgets/plot/plottables.h"

#include "widgets/plot/series_style.h"
#include "widgets/plot/shaped_text.h"

#include <QtMath>

namespace fitlab {

namespace {

QFont fontOfWords(const Series& style, const Theme& theme, double share) {
    const bool bold = style.emphasis == Emphasis::Bold;
    QFont font = theme.font(bold ? 15 : 13, bold ? QFont::DemiBold : QFont::Normal);
    font.setPixelSize(qFloor(share * font.pixelSize()));
    return font;
}

/// The share of their usual size at which a drawing's words stay in the plot, and clear of their neighbours in a row.
double shareOfSizeThatFits(const QList<Sketch::Shape>& shapes, const FigurePlot& plot) {
    std::vector<std::pair<QPointF, double>> words;
    double share = 1;
    for (const Sketch::Shape& shape : shapes) {
        if (shape.kind != Sketch::Kind::Text)
            continue;
        const QPointF centre = plot.frame().pixels(shape.x, shape.y).front();
        const double half = textWidth(shape.style.name, fontOfWords(shape.style, plot.marks(), 1)) / 2 + 2;
        if (!plot.frame().shows(centre))
            continue;
        share = std::min(share, std::min(centre.x(), plot.viewport().width() - centre.x()) / half);
        for (const auto& [other, otherHalf] : words) {
            if (std::abs(other.y() - centre.y()) < 1)
                share = std::min(share, std::abs(other.x() - centre.x()) / (half + otherHalf));
        }
        words.emplace_back(centre, half);
    }
    return std::max(0.65, share);
}

} // namespace

void drawSketch(QCPPainter& painter, const QList<Sketch::Shape>& shapes, const FigurePlot& plot) {
    const PlotFrame& frame = plot.frame();
    const Theme& theme = plot.marks();
    const double share = shareOfSizeThatFits(shapes, plot);
    for (const auto& [kind, style, x, y, light] : shapes) {
        const Polyline pixels = frame.pixels(x, y);
        const bool inside = std::ranges::all_of(pixels, [&frame](const QPointF& at) { return frame.shows(at); });
        // Faces meet without seams only on whole pixels, or with an outline of their own colour.
        const bool onWholePixels = kind == Sketch::Kind::Face && isOnScreen(painter);
        painter.setRenderHint(QPainter::Antialiasing, !onWholePixels);
        if (kind == Sketch::Kind::Face) {
            const QColor fill = blended(theme.colour(style), light >= 0 ? theme.card : Qt::black, std::abs(light));
            painter.setPen(onWholePixels ? Qt::NoPen : QPen(fill, 0.6, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
            painter.setBrush(fill);
            painter.drawPolygon(QPolygonF(inside ? pixels : clippedPolygon(pixels, frame.area())));
        } else if (kind == Sketch::Kind::Stroke) {
            drawClippedLine(painter, pixels, frame.area(), penOf(style, theme));
        } else if (kind == Sketch::Kind::Dot && inside) {
            drawMarkers(painter, pixels, markerOf(style, theme));
        } else if (inside) {
            painter.setFont(fontOfWords(style, theme, share));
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
    // A faint line, such as a contour, has no more ink than a hairline can hold.
    const bool isFaint = mPen.style() == Qt::SolidLine && mPen.color().alphaF() * mPen.widthF() <= 0.6;
    const bool asHairline = (m_isOneOfMany || isFaint) && isOnScreen(*painter);
    drawClippedLine(*painter, lines, m_frame.area(),
                    asHairline ? hairlineFor(mPen, mParentPlot->bufferDevicePixelRatio()) : mPen);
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
