#include "widgets/plot/strokes.h"

#include "widgets/plot/quick_raster.h"
#include "widgets/plot/shaped_text.h"

#include <QPaintEngine>

#include <array>

namespace fitlab {
namespace {

/// In units of the pen's width.
QList<qreal> dashesOf(const Series& series) {
    if (series.role == Role::Category)
        return {};
    if (series.role == Role::Truth)
        return {3.2, 1.8};
    if (series.role == Role::Noise)
        return {1, 1.8};
    const std::array<QList<qreal>, 6> patterns{{{}, {4, 2}, {1.2, 1.4}, {5, 1.5, 1.2, 1.5}, {9, 2}, {2, 4}}};
    return patterns.at(series.variant % patterns.size());
}

} // namespace

bool paintsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

QPen penOf(const Series& series, const Theme& theme) {
    const double opacity = series.emphasis == Emphasis::Faint ? 0.35 : 1;
    const double width = series.role == Role::Noise ? 1.8 : byEmphasis(series.emphasis, {1.1, 1.5, 2.4, 3.4});
    QPen pen(translucent(theme.colour(series), opacity), width * theme.scale, Qt::SolidLine, Qt::FlatCap,
             Qt::RoundJoin);
    if (const QList<qreal> dashes = dashesOf(series); !dashes.empty())
        pen.setDashPattern(dashes);
    else if (opacity == 1)
        pen.setCapStyle(Qt::RoundCap);
    return pen;
}

QColor fillOf(const Series& series, const Theme& theme) {
    return translucent(theme.colour(series), byEmphasis(series.emphasis, {0.3, 0.6, 1, 1}));
}

void strokeLine(QPainter& painter, const Polyline& line, const QRectF& bounds, const QPen& pen) {
    QList<Polyline> pieces = clippedLine(line, bounds);
    for (Polyline& piece : pieces)
        piece = simplified(piece, 0.08);
    painter.setPen(pen);
    if (pieces.empty() || strokeQuickly(painter, pieces, pen))
        return;
    for (const Polyline& piece : std::as_const(pieces))
        painter.drawPolyline(piece.data(), static_cast<int>(piece.size()));
}

void fillPolygon(QPainter& painter, const Polyline& polygon) {
    if (!paintsPixels(painter)) {
        painter.drawPolygon(QPolygonF(polygon));
        return;
    }
    // The rasterizer takes time in the square of a level edge's length. Strips that meet on whole pixels have no seams.
    constexpr int stripWidth = 96;
    const QTransform toDevice = painter.deviceTransform();
    const QRect box = toDevice.mapRect(QPolygonF(polygon).boundingRect()).toAlignedRect();
    for (int left = box.left(); left <= box.right(); left += stripWidth) {
        const QRectF strip = toDevice.inverted().mapRect(QRectF(left, box.top() - 1, stripWidth, box.height() + 2));
        painter.drawPolygon(QPolygonF(clippedPolygon(polygon, strip)));
    }
}

void drawExitArrow(QPainter& painter, const QPointF& place, const QRectF& bounds, const QColor& colour,
                   const Theme& theme) {
    const double size = 4.5 * theme.scale;
    const double outward = place.y() < bounds.center().y() ? -size : size;
    const QPointF base = place - QPointF(0, outward < 0 ? 0.1 * outward : 1.7 * outward);
    painter.setPen(QPen(colour, 1.8 * theme.scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF{{base + QPointF(-size, 0), base + QPointF(0, 1.2 * outward), base + QPointF(size, 0)}});
}

void drawTag(QPainter& painter, const QString& text, const QPointF& centre, const QRectF& bounds, const QColor& fill,
             const Theme& theme) {
    painter.setFont(theme.font(12, QFont::DemiBold));
    const QString fitted = elidedText(text, painter.font(), bounds.width() - 14 * theme.scale, Qt::ElideLeft);
    QRectF tag(0, 0, textWidth(fitted, painter.font()) + 14 * theme.scale, 19 * theme.scale);
    tag.moveLeft(std::max(bounds.left(), std::min(centre.x() - tag.width() / 2, bounds.right() - tag.width())));
    tag.moveTop(std::max(bounds.top(), std::min(centre.y() - tag.height() / 2, bounds.bottom() - tag.height())));
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    painter.setPen(theme.card);
    drawTextLine(painter, fitted, tag, Qt::AlignHCenter);
}

} // namespace fitlab
