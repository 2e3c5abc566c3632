#include "widgets/plot/area_painter.h"

#include "widgets/plot/quick_raster.h"
#include "widgets/plot/shaped_text.h"

namespace fitlab {
namespace {

/// Looks each colour up once, because a field has thousands of cells.
class Shades {
public:
    Shades(const Shading& shading, const Theme& theme) : m_shading(shading), m_theme(theme) {}

    QRgb of(double value, int ofClass) {
        const Interval& limits = m_shading.limits;
        const double share = limits.low < 0 ? std::abs(value) / limits.high : limits.shareOf(value);
        const int level = share > 0 ? qRound(255 * std::min(share, 1.0)) : 0;
        const bool negative = limits.low < 0 && value < 0;
        QRgb& shade = m_known[negative ? -1 : ofClass].at(level);
        if (shade == 0) {
            Series series = m_shading.series;
            series.variant = ofClass;
            series.role = negative ? Role::Penalty : series.role;
            const double fullest = series.emphasis == Emphasis::Faint ? 0.4 : 1;
            shade = blended(m_theme.card, m_theme.colour(series), fullest * level / 255).rgb();
        }
        return shade;
    }

private:
    const Shading& m_shading;
    const Theme& m_theme;
    std::map<int, std::array<QRgb, 256>> m_known;
};

/// Neighbours meet without seams only on whole pixels, or with an outline of their own colour.
void drawFace(QPainter& painter, const Polyline& corners, const QColor& fill) {
    if (fillQuickly(painter, corners, fill))
        return;
    painter.setPen(QPen(fill, 0.6, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.setBrush(fill);
    painter.drawPolygon(QPolygonF(corners));
}

} // namespace

void drawShading(QPainter& painter, const Shading& shading, const PlotFrame& frame, const Theme& theme) {
    const Field2d& field = shading.field;
    const QRectF whole(frame.pixel(field.x.low, field.y.high), frame.pixel(field.x.high, field.y.low));
    const QRectF shown = whole & frame.area();
    if (shown.isEmpty() || field.values.empty())
        return;
    QImage cells(field.columns, field.rows(), QImage::Format_RGB32);
    Shades shades(shading, theme);
    for (int row = 0; row < field.rows(); ++row) {
        auto* line = reinterpret_cast<QRgb*>(cells.scanLine(field.rows() - 1 - row));
        for (int column = 0; column < field.columns; ++column) {
            const int ofClass =
                shading.classes.empty() ? shading.series.variant : shading.classes[row * field.columns + column];
            line[column] = shades.of(field.at(column, row), ofClass);
        }
    }
    const auto stretchInto = [&](QPainter& target, const QRectF& area) {
        const QSizeF perPixel(field.columns / whole.width(), field.rows() / whole.height());
        const QPointF corner = shown.topLeft() - whole.topLeft();
        target.setRenderHint(QPainter::SmoothPixmapTransform, shading.smooth);
        target.drawImage(area, cells,
                         {corner.x() * perPixel.width(), corner.y() * perPixel.height(),
                          shown.width() * perPixel.width(), shown.height() * perPixel.height()});
    };
    if (paintsPixels(painter)) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        stretchInto(painter, shown);
        painter.setRenderHint(QPainter::Antialiasing);
        return;
    }
    // SVG ignores a source rectangle, and viewers blur a small image, so the visible part is drawn out first.
    QImage visible((2 * shown.size()).toSize().boundedTo({2000, 2000}).expandedTo({1, 1}), QImage::Format_RGB32);
    visible.fill(theme.card);
    {
        QPainter inner(&visible);
        stretchInto(inner, visible.rect());
    }
    painter.drawImage(shown, visible);
}

void drawColourBar(QPainter& painter, const Shading& shading, const QRectF& area, const Theme& theme) {
    constexpr int steps = 7;
    for (int step = 0; step < steps; ++step) {
        const QRectF cell(area.left() + step * area.width() / steps, area.top(), area.width() / steps + 0.5,
                          area.height());
        painter.fillRect(
            cell, QColor(Shades(shading, theme).of(shading.limits.at(step / (steps - 1.0)), shading.series.variant)));
    }
}

void drawSketch(QPainter& painter, const Sketch& sketch, const PlotFrame& frame, const Theme& theme) {
    for (const Sketch::Shape& shape : sketch.shapes) {
        const Polyline pixels = frame.pixels(shape.x, shape.y);
        if (shape.kind == Sketch::Kind::Face) {
            const QColor base = theme.colour(shape.style);
            const QColor fill =
                shape.light >= 0 ? blended(base, theme.card, shape.light) : blended(base, Qt::black, -shape.light);
            const bool inside =
                std::ranges::all_of(pixels, [&frame](const QPointF& corner) { return frame.shows(corner); });
            drawFace(painter, inside ? pixels : clippedPolygon(pixels, frame.area()), fill);
        } else if (shape.kind == Sketch::Kind::Stroke) {
            strokeLine(painter, pixels, frame.area(), penOf(shape.style, theme));
        } else if (!frame.shows(pixels.front())) {
            continue;
        } else if (shape.kind == Sketch::Kind::Dot) {
            Marker::of(shape.style, theme).draw(painter, pixels);
        } else {
            const bool bold = shape.style.emphasis == Emphasis::Bold;
            painter.setFont(theme.font(bold ? 15 : 13, bold ? QFont::DemiBold : QFont::Normal));
            painter.setPen(blended(theme.textColour(shape.style.role), theme.card, std::max(0.0, shape.light)));
            drawTextLine(painter, shape.style.name, {pixels.front(), QSizeF(0, 0)}, Qt::AlignHCenter);
        }
    }
}

} // namespace fitlab
