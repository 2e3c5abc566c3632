#include "widgets/raster/canvas.h"

#include "core/numerics/linalg/wide_loops.h"
#include "widgets/raster/pixels.h"

#include <QPaintEngine>

namespace fitlab {
namespace {

using namespace raster;

/// The two pixels of a picture between which a place lies, and the share of the second.
struct Between {
    int first;
    int second;
    QRgb share;

    Between(double shareOfSide, int count, bool smooth) {
        const double place =
            std::clamp(smooth ? shareOfSide * count - 0.5 : std::floor(shareOfSide * count), 0.0, count - 1.0);
        first = static_cast<int>(place);
        second = std::min(first + 1, count - 1);
        share = static_cast<QRgb>(256 * (place - first));
    }
};

} // namespace

const QImage& Stamp::at(double ratio, const QPoint& quarters) const {
    if (std::exchange(m_ratio, ratio) != ratio)
        m_images = {};
    QImage& image = m_images.at(quarters.x() + 4 * quarters.y());
    if (image.isNull()) {
        const QTransform toDevice(ratio, 0, 0, ratio, quarters.x() / 4.0, quarters.y() / 4.0);
        const QRect bounds = toDevice.mapRect(m_bounds).toAlignedRect();
        image =
            QImage((bounds.width() + lanes - 1) / lanes * lanes, bounds.height(), QImage::Format_ARGB32_Premultiplied);
        if (image.isNull())
            return image;
        image.fill(Qt::transparent);
        image.setOffset(bounds.topLeft());
        m_paint(image, toDevice * QTransform::fromTranslate(-bounds.left(), -bounds.top()));
    }
    return image;
}

Canvas::Canvas(QPainter& painter) : m_painter(painter) {
    auto* image = dynamic_cast<QImage*>(painter.paintEngine()->paintDevice());
    if (!image || (image->format() != QImage::Format_RGB32 && image->format() != QImage::Format_ARGB32_Premultiplied) ||
        painter.transform().isRotating() || painter.opacity() < 1)
        return;
    // bits() would part the image from the painter if a copy shared it.
    m_pixels = reinterpret_cast<QRgb*>(const_cast<uchar*>(image->constBits())); // NOLINT(*-cast)
    m_stride = image->bytesPerLine() / 4;
    m_toDevice = painter.deviceTransform();
    const QRegion clip = painter.paintEngine()->systemClip();
    m_clip = clip.isEmpty() ? image->rect() : clip & image->rect();
}

void Canvas::stamp(const Stamp& stamp, const QPointF& place) {
    const QPoint quarters = (4 * m_toDevice.map(place)).toPoint();
    const QImage& image = stamp.at(m_toDevice.m11(), {quarters.x() & 3, quarters.y() & 3});
    const QRect whole = image.rect().translated(QPoint(quarters.x() >> 2, quarters.y() >> 2) + image.offset());
    for (const QRect& clip : m_clip) {
        kernels::runLoop([whole, part = clip & whole, pixels = m_pixels, stride = m_stride,
                          inks = reinterpret_cast<const QRgb*>(image.constBits())](auto) { // NOLINT(*-cast)
            for (int y = part.top(); y <= part.bottom(); ++y) {
                QRgb* line = pixels + y * stride + part.left();
                const QRgb* ink =
                    inks + static_cast<qsizetype>(y - whole.top()) * whole.width() + (part.left() - whole.left());
#pragma omp simd
                for (int x = 0; x < part.width(); ++x)
                    line[x] = ink[x] + mixed(0, line[x], 256 - (ink[x] >> 24U) - (ink[x] >> 24U != 0 ? 1 : 0));
            }
        });
    }
}

void Canvas::stretch(const QImage& picture, const QRectF& whole, const QRectF& shown, bool smooth) {
    if (!m_pixels) {
        // SVG ignores a source rectangle, so the part in view is drawn out first: finely if its cells have edges.
        const QSize size = (shown.size() * (smooth ? 0.5 : 1.5)).toSize().boundedTo({1200, 1200}).expandedTo({1, 1});
        QImage visible(size, QImage::Format_RGB32);
        QPainter inner(&visible);
        inner.scale(size.width() / shown.width(), size.height() / shown.height());
        inner.translate(-shown.topLeft());
        Canvas(inner).stretch(picture, whole, shown, smooth);
        inner.end();
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth);
        m_painter.drawImage(shown, visible);
        return;
    }
    const QRectF all = m_toDevice.mapRect(whole);
    const QRectF part = m_toDevice.mapRect(shown);
    const QRect wanted(QPoint(pixelFrom(part.left()), pixelFrom(part.top())),
                       QPoint(pixelFrom(part.right()) - 1, pixelFrom(part.bottom()) - 1));
    for (const QRect& clip : m_clip.intersected(wanted)) {
        std::vector<Between> columns;
        columns.reserve(clip.width());
        for (int x = clip.left(); x <= clip.right(); ++x)
            columns.emplace_back((x + 0.5 - all.left()) / all.width(), picture.width(), smooth);
        // Each row of the picture is widened once, and the rows between are mixed from two such.
        std::array<std::pair<int, std::vector<QRgb>>, 2> widened;
        widened.fill({-1, std::vector<QRgb>(columns.size())});
        const auto widenedRow = [&](int row) {
            auto& [held, pixels] = widened.at(row % 2);
            if (std::exchange(held, row) != row) {
                kernels::runLoop([line = reinterpret_cast<const QRgb*>(picture.constScanLine(row)), // NOLINT(*-cast)
                                  at = columns.data(), wide = pixels.data(), count = clip.width()](auto) {
#pragma omp simd
                    for (int x = 0; x < count; ++x)
                        wide[x] = mixed(line[at[x].first], line[at[x].second], at[x].share);
                });
            }
            return pixels.data();
        };
        for (int y = clip.top(); y <= clip.bottom(); ++y) {
            const Between rows((y + 0.5 - all.top()) / all.height(), picture.height(), smooth);
            kernels::runLoop([line = m_pixels + y * m_stride + clip.left(), upper = widenedRow(rows.first),
                              lower = widenedRow(rows.second), share = rows.share, count = clip.width()](auto) {
                for (int x = 0; x < count; ++x)
                    line[x] = mixed(upper[x], lower[x], share);
            });
        }
    }
}

} // namespace fitlab
