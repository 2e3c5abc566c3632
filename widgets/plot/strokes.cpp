#include "widgets/plot/strokes.h"

#include "widgets/plot/quick_stroke.h"

#include <QPaintEngine>

#include <array>

namespace fitlab {
namespace {

template <class Value>
Value byEmphasis(Emphasis emphasis, const std::array<Value, 4>& faintToBold) {
    return faintToBold.at(static_cast<std::size_t>(emphasis));
}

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

Marker::Shape shapeOf(const Series& series) {
    switch (series.role) {
    case Role::Category: return static_cast<Marker::Shape>((series.variant + series.variant / 6) % 6);
    case Role::Test: return Marker::Shape::Triangle;
    case Role::Validation:
    case Role::Bias: return Marker::Shape::Square;
    case Role::Model:
    case Role::Variance: return Marker::Shape::Diamond;
    default: return Marker::Shape::Disc;
    }
}

void drawShape(QPainter& painter, Marker::Shape shape, const QPointF& at, double radius) {
    const auto polygon = [&](std::initializer_list<QPointF> corners) {
        QPolygonF outline;
        for (const QPointF& corner : corners)
            outline << at + radius * corner;
        painter.drawPolygon(outline);
    };
    switch (shape) {
    case Marker::Shape::Disc: painter.drawEllipse(at, radius, radius); break;
    case Marker::Shape::Triangle: polygon({{0, -1.3}, {1.2, 0.85}, {-1.2, 0.85}}); break;
    case Marker::Shape::Square: polygon({{-0.92, -0.92}, {0.92, -0.92}, {0.92, 0.92}, {-0.92, 0.92}}); break;
    case Marker::Shape::Wedge: polygon({{0, 1.3}, {1.2, -0.85}, {-1.2, -0.85}}); break;
    case Marker::Shape::Star:
        polygon({{0, -1.4}, {0.5, -0.5}, {1.4, 0}, {0.5, 0.5}, {0, 1.4}, {-0.5, 0.5}, {-1.4, 0}, {-0.5, -0.5}});
        break;
    case Marker::Shape::Diamond: polygon({{0, -1.3}, {1.15, 0}, {0, 1.3}, {-1.15, 0}}); break;
    }
}

} // namespace

bool paintsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

QPen penOf(const Series& series, const Theme& theme) {
    const double opacity = series.emphasis == Emphasis::Faint ? 0.35 : 1;
    const double width = series.role == Role::Noise ? 1.8 : byEmphasis<double>(series.emphasis, {1.1, 1.5, 2.4, 3.4});
    QPen pen(translucent(theme.colour(series), opacity), width * theme.scale, Qt::SolidLine, Qt::FlatCap,
             Qt::RoundJoin);
    if (const QList<qreal> dashes = dashesOf(series); !dashes.empty())
        pen.setDashPattern(dashes);
    else if (opacity == 1)
        pen.setCapStyle(Qt::RoundCap);
    return pen;
}

QColor fillOf(const Series& series, const Theme& theme) {
    return translucent(theme.colour(series), byEmphasis<double>(series.emphasis, {0.3, 0.6, 1, 1}));
}

void strokeLine(QPainter& painter, const Polyline& line, const QRectF& bounds, const QPen& pen) {
    QList<Polyline> pieces = clippedLine(line, bounds);
    for (Polyline& piece : pieces)
        piece = simplified(piece, 0.08);
    painter.setPen(pen);
    if (strokeQuickly(painter, pieces, pen))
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

Marker Marker::of(const Series& series, const Theme& theme, bool hollow) {
    const QColor colour = theme.colour(series);
    const double radius = theme.scale * byEmphasis<double>(series.emphasis, {2.9, 3.9, 5.6, 8});
    if (hollow)
        return {shapeOf(series), 1.2 * radius, Qt::NoBrush, QPen(colour, 1.8 * theme.scale)};
    if (series.emphasis == Emphasis::Faint)
        return {shapeOf(series), radius, translucent(colour, theme.isDark() ? 0.5 : 0.36), Qt::NoPen};
    return {shapeOf(series), radius, colour, QPen(theme.card, 0.22 * radius)};
}

Marker Marker::onLine(const Series& series, const Theme& theme) {
    const double radius = series.emphasis == Emphasis::Bold ? 4.3 : 3.5;
    return {shapeOf(series), radius * theme.scale, theme.colour(series), Qt::NoPen};
}

void Marker::draw(QPainter& painter, const Polyline& places) const {
    if (places.size() < 12 || !paintsPixels(painter)) {
        painter.setPen(outline);
        painter.setBrush(fill);
        for (const QPointF& place : places)
            drawShape(painter, shape, place, radius);
        return;
    }
    // Many markers are stamped from four images, which place them to half a device pixel.
    const QTransform toDevice = painter.deviceTransform();
    const double ratio = toDevice.m11();
    const int half = static_cast<int>(std::ceil((1.4 * radius + 2) * ratio));
    std::array<QImage, 4> sprites;
    painter.save();
    painter.setTransform(toDevice.inverted(), true);
    for (const QPointF& place : places) {
        const QPoint halves = (2 * toDevice.map(place)).toPoint();
        const QPoint odd(halves.x() & 1, halves.y() & 1);
        QImage& sprite = sprites.at(odd.x() + 2 * odd.y());
        if (sprite.isNull()) {
            sprite = QImage(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
            sprite.fill(Qt::transparent);
            QPainter stamp(&sprite);
            stamp.setRenderHint(QPainter::Antialiasing);
            stamp.translate(half + odd.x() / 2.0, half + odd.y() / 2.0);
            stamp.scale(ratio, ratio);
            draw(stamp, {QPointF()});
        }
        painter.drawImage((halves - odd) / 2 - QPoint(half, half), sprite);
    }
    painter.restore();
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
    const QFontMetricsF metrics(painter.font());
    const QString fitted = metrics.elidedText(text, Qt::ElideLeft, bounds.width() - 14 * theme.scale);
    QRectF tag(0, 0, metrics.horizontalAdvance(fitted) + 14 * theme.scale, 19 * theme.scale);
    tag.moveLeft(std::max(bounds.left(), std::min(centre.x() - tag.width() / 2, bounds.right() - tag.width())));
    tag.moveTop(std::max(bounds.top(), std::min(centre.y() - tag.height() / 2, bounds.bottom() - tag.height())));
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    painter.setPen(theme.card);
    painter.drawText(tag, Qt::AlignCenter, fitted);
}

} // namespace fitlab
