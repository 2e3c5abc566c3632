#pragma once

#include "widgets/plot/clipping.h"

#include <QPainter>

#include <array>
#include <functional>
#include <span>

namespace fitlab {

/// A small shape that is painted once, and then copied to many places.
class Stamp {
public:
    using Paint = std::function<void(QImage&, const QTransform&)>;

    /// The shape lies within `bounds`, around its own origin.
    Stamp(const QRectF& bounds, Paint paint) : m_bounds(bounds), m_paint(std::move(paint)) {}

    /// The picture whose origin lies so many quarters of a pixel beyond a pixel's corner.
    const QImage& at(double ratio, const QPoint& quarters) const;

private:
    QRectF m_bounds;
    Paint m_paint;
    mutable double m_ratio = 0;
    mutable std::array<QImage, 16> m_images;
};

/// The pixels behind a painter, for what takes Qt's rasterizer most of a frame: wide lines, fills, markers, glyphs and
/// stretched pictures (docs/measurements.md). Elsewhere, as in an export, it passes them on to the painter.
/// Places are the painter's, which may be scaled and moved but not turned. Only the window system's clip is heeded.
class Canvas {
public:
    explicit Canvas(QPainter& painter);

    /// Smooth, with round joins. Caps are flat or round, and a pattern has at most three dashes.
    void stroke(const Polyline& line, const QPen& pen);
    /// For a polygon that no upright line enters twice. Faces are not `smooth`, so that they meet without a seam.
    void fill(const Polyline& polygon, const QColor& colour, bool smooth);
    void fill(const QRectF& rect, const QColor& colour);
    /// Stretches an opaque picture over `whole`, and draws the part that lies in `shown`.
    void stretch(const QImage& picture, const QRectF& whole, const QRectF& shown, bool smooth);

    /// The ratio of device pixels to the painter's, or 0 where there are no pixels to reach.
    double ratio() const { return m_pixels ? m_toDevice.m11() : 0; }
    /// To a quarter of a pixel. It needs a ratio().
    void stamp(const Stamp& stamp, const QPointF& place);

private:
    void fillOnDevice(std::span<const QPointF> corners, const QColor& colour, bool smooth);

    QPainter& m_painter;
    /// Null unless the painter draws on an image of 32-bit pixels.
    QRgb* m_pixels = nullptr;
    qsizetype m_stride = 0;
    QTransform m_toDevice;
    QRegion m_clip;
};

} // namespace fitlab
