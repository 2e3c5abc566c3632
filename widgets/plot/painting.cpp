#include "widgets/plot/painting.h"

#include "widgets/theme/theme.h"

namespace fitlab {
namespace {

/// As QCP::phFastPolylines does, but for dashes too: Qt draws separate segments several times faster than joined ones.
/// Square caps close the gaps between the segments of an opaque line.
void drawSegments(QPainter& painter, const Polyline& line, QPen pen) {
    if (pen.capStyle() == Qt::RoundCap)
        pen.setCapStyle(Qt::SquareCap);
    painter.setPen(pen);
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QLineF segment(line[i - 1], line[i]);
        painter.drawLine(segment);
        if (pen.style() != Qt::SolidLine) {
            pen.setDashOffset(pen.dashOffset() + segment.length() / pen.widthF());
            painter.setPen(pen);
        }
    }
}

/// A picture of the marker, whose centre lies `quarters` of a device pixel from the picture's.
QPixmap spriteOf(const QCPScatterStyle& style, double ratio, const QPoint& quarters) {
    const QString key = QString::number(qHashMulti(0, style.shape(), style.size(), style.brush().style(),
                                                   style.brush().color().rgba(), style.pen().color().rgba(),
                                                   style.pen().widthF(), ratio, quarters.x(), quarters.y()));
    QPixmap sprite;
    if (QPixmapCache::find(key, &sprite))
        return sprite;
    const double radius = (style.shape() == QCPScatterStyle::ssCustom ? 1 : 0.6) * style.size() + style.pen().widthF();
    const int half = qCeil(radius * ratio) + 1;
    sprite = QPixmap(2 * half, 2 * half);
    sprite.fill(Qt::transparent);
    QCPPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QPointF(half, half) + QPointF(quarters) / 4);
    painter.scale(ratio, ratio);
    style.applyTo(&painter, Qt::NoPen);
    style.drawShape(&painter, 0, 0);
    painter.end();
    QPixmapCache::insert(key, sprite);
    return sprite;
}

/// Copies cached sprites, pixel for pixel, to the nearest quarter of a device pixel.
void drawSprites(QPainter& painter, const Polyline& places, const QCPScatterStyle& style) {
    const QTransform toDevice = painter.deviceTransform();
    const QTransform own = painter.transform();
    painter.setTransform(toDevice.inverted(), true);
    std::array<QPixmap, 16> sprites;
    for (const QPointF& place : places) {
        const QPoint quarters = (4 * toDevice.map(place)).toPoint();
        const QPoint fraction(quarters.x() & 3, quarters.y() & 3);
        QPixmap& sprite = sprites.at(fraction.x() + 4 * fraction.y());
        if (sprite.isNull())
            sprite = spriteOf(style, toDevice.m11(), fraction);
        painter.drawPixmap((quarters - fraction) / 4 - QPoint(sprite.width(), sprite.height()) / 2, sprite);
    }
    painter.setTransform(own);
}

/// Whether a line crosses its frame so often, as a descent that overshoots does, that a hairline shows it
/// better. Qt's time for any wider line grows with its length.
bool isCrowded(const auto& pieces, const QRectF& bounds) {
    double length = 0;
    for (const Polyline& piece : pieces) {
        for (qsizetype i = 1; i < piece.size(); ++i)
            length += QLineF(piece[i - 1], piece[i]).length();
    }
    return length > 10 * (bounds.width() + bounds.height());
}

} // namespace

void drawClippedLine(QCPPainter& painter, const Polyline& line, const QRectF& bounds, QPen pen) {
    // A line along the edge must survive rounding.
    const auto pieces = clippedLine(line, bounds.adjusted(-1e-6, -1e-6, 1e-6, 1e-6));
    if (isOnScreen(painter) && pen.style() == Qt::SolidLine && !pen.isCosmetic() && isCrowded(pieces, bounds))
        pen = hairlineFor(pen, painter.deviceTransform().m11());
    // The round joins and caps of a wide line of few points can be seen, and are quick enough.
    const bool showsJoins = pen.capStyle() == Qt::RoundCap && pen.widthF() >= 2 && line.size() <= 40;
    const bool bySegments = isOnScreen(painter) && !pen.isCosmetic() && !showsJoins;
    painter.setPen(pen);
    for (const Polyline& whole : pieces) {
        const Polyline piece = simplified(whole, simplifyTolerance);
        if (bySegments)
            drawSegments(painter, piece, pen);
        else
            painter.drawPolyline(piece.data(), static_cast<int>(piece.size()));
    }
}

QPen hairlineFor(const QPen& pen, double pixelRatio) {
    return {translucent(pen.color(), std::min(1.0, pen.color().alphaF() * pen.widthF() * pixelRatio)), 0};
}

void drawMarkers(QCPPainter& painter, const Polyline& places, const QCPScatterStyle& style) {
    if (isOnScreen(painter))
        return drawSprites(painter, places, style);
    style.applyTo(&painter, Qt::NoPen);
    for (const QPointF& place : places)
        style.drawShape(&painter, place);
}

} // namespace fitlab
