#include "widgets/plot/marker.h"

namespace fitlab {
namespace {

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

void drawShapes(QPainter& painter, const Marker& marker, const Polyline& places) {
    painter.setPen(marker.outline);
    painter.setBrush(marker.fill);
    for (const QPointF& place : places)
        drawShape(painter, marker.shape, place, marker.radius);
}

/// Images of one marker, which place it to a quarter of a device pixel. Stamping one is far quicker than drawing.
class Stamps {
public:
    Stamps(Marker marker, double ratio)
        : m_marker(std::move(marker)), m_ratio(ratio),
          m_half(static_cast<int>(std::ceil((1.4 * m_marker.radius + m_marker.outline.widthF()) * ratio)) + 2) {}

    /// Those used lately are kept.
    static Stamps& of(const Marker& marker, double ratio) {
        constexpr std::size_t mostKept = 48;
        thread_local std::vector<Stamps> kept;
        const auto found = std::ranges::find_if(
            kept, [&](const Stamps& stamps) { return stamps.m_ratio == ratio && stamps.m_marker == marker; });
        if (found != kept.end())
            return *found;
        if (kept.size() == mostKept)
            kept.clear();
        return kept.emplace_back(marker, ratio);
    }

    /// The painter and the place are in device pixels.
    void stamp(QPainter& painter, const QPointF& place) {
        const QPoint quarters = (4 * place).toPoint();
        const QPoint part(quarters.x() & 3, quarters.y() & 3);
        QImage& image = m_images.at(part.x() + 4 * part.y());
        if (image.isNull()) {
            image = QImage(2 * m_half, 2 * m_half, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter maker(&image);
            maker.setRenderHint(QPainter::Antialiasing);
            maker.translate(QPointF(m_half, m_half) + QPointF(part) / 4);
            maker.scale(m_ratio, m_ratio);
            drawShapes(maker, m_marker, {QPointF()});
        }
        painter.drawImage((quarters - part) / 4 - QPoint(m_half, m_half), image);
    }

private:
    Marker m_marker;
    double m_ratio;
    int m_half;
    std::array<QImage, 16> m_images;
};

} // namespace

Marker Marker::of(const Series& series, const Theme& theme, bool hollow) {
    const QColor colour = theme.colour(series);
    const double radius = theme.scale * byEmphasis(series.emphasis, {2.9, 3.9, 5.6, 8});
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
    const QTransform toDevice = painter.deviceTransform();
    // A poster's stamps would fill the memory.
    if (!paintsPixels(painter) || radius * toDevice.m11() > 40) {
        drawShapes(painter, *this, places);
        return;
    }
    Stamps& stamps = Stamps::of(*this, toDevice.m11());
    const QTransform own = painter.transform();
    painter.setTransform(toDevice.inverted(), true);
    for (const QPointF& place : places)
        stamps.stamp(painter, toDevice.map(place));
    painter.setTransform(own);
}

} // namespace fitlab
