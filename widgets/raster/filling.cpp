#include "core/numerics/linalg/wide_loops.h"
#include "core/support/interval.h"
#include "widgets/raster/canvas.h"
#include "widgets/raster/pixels.h"

#include <QVarLengthArray>

#include <ranges>

namespace fitlab {
namespace {

using namespace raster;

/// For some columns of pixels, where each enters a polygon and where it leaves it.
class Strip {
public:
    static constexpr int widest = 248;

    Strip(std::span<const QPointF> corners, int first, int end, int stride, bool smooth) // NOLINT(*-member-init)
        : m_left(first - first % lanes), m_width(std::min(stride, (end + lanes - 1) / lanes * lanes) - m_left),
          m_solid(!smooth) {
        std::fill_n(m_top.begin(), m_width, 1e9F);
        std::fill_n(m_bottom.begin(), m_width, -1e9F);
        std::fill_n(m_topRamp.begin(), m_width, 1);
        std::fill_n(m_bottomRamp.begin(), m_width, 1);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const auto [a, b] =
                std::ranges::minmax({corners[i], corners[i > 0 ? i - 1 : corners.size() - 1]}, {}, &QPointF::x);
            const double slope = (b.y() - a.y()) / (b.x() - a.x());
            // Along a steep edge, a column takes several rows to come inside.
            const double rows = std::max(1.0, std::min(std::abs(slope), std::abs(b.y() - a.y())));
            const auto ramp = static_cast<float>(1 / rows);
            const int from = std::max(first, pixelFrom(a.x()));
            const int to = std::min(end, pixelFrom(b.x()));
            if (from >= to)
                continue;
            const auto start = static_cast<float>(a.y() + (from + 0.5 - a.x()) * slope);
            const auto rise = static_cast<float>(slope);
            const float last = start + static_cast<float>(to - 1 - from) * rise;
            m_rows.include(std::min(start, last) - (smooth ? rows / 2 : 0));
            m_rows.include(std::max(start, last) + (smooth ? rows / 2 : 0));
            for (int k = from - m_left; k < to - m_left; ++k) {
                const float y = start + static_cast<float>(k + m_left - from) * rise;
                m_topRamp[k] = y < m_top[k] ? ramp : m_topRamp[k];
                m_bottomRamp[k] = y > m_bottom[k] ? ramp : m_bottomRamp[k];
                m_top[k] = std::min(m_top[k], y);
                m_bottom[k] = std::max(m_bottom[k], y);
            }
        }
    }

    void ink(QRgb* pixels, qsizetype stride, const QRect& clip, const QColor& colour) const {
        const QRgb over = colour.rgb();
        const float opacity = 256 * colour.alphaF();
        const int width = m_width;
        const int end = std::min(clip.bottom() + 1, pixelFrom(m_rows.high));
        for (int row = std::max(clip.top(), pixelFrom(m_rows.low)); row < end; ++row) {
            const float y = static_cast<float>(row) + 0.5F;
            QRgb* line = pixels + row * stride + m_left;
            if (m_solid) {
#pragma omp simd
                for (int k = 0; k < width; ++k)
                    line[k] = std::min(y - m_top[k], m_bottom[k] - y) >= 0 ? over : line[k];
                continue;
            }
#pragma omp simd
            for (int k = 0; k < width; ++k) {
                const float below = std::min((y - m_top[k]) * m_topRamp[k], 0.5F);
                const float above = std::min((m_bottom[k] - y) * m_bottomRamp[k], 0.5F);
                line[k] = mixed(line[k], over, static_cast<int>(opacity * std::max(0.0F, below + above)));
            }
        }
    }

private:
    int m_left;
    int m_width;
    bool m_solid;
    Interval m_rows;
    std::array<float, widest + 2 * lanes> m_top;
    std::array<float, widest + 2 * lanes> m_bottom;
    /// The cover that each row adds at that edge.
    std::array<float, widest + 2 * lanes> m_topRamp;
    std::array<float, widest + 2 * lanes> m_bottomRamp;
};

} // namespace

void Canvas::fill(const Polyline& polygon, const QColor& colour, bool smooth) {
    if (m_stride < lanes) {
        // An outline of its own colour closes the seams between smooth edges.
        m_painter.setPen(smooth ? Qt::NoPen : QPen(colour, 0.6, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        m_painter.setBrush(colour);
        m_painter.drawPolygon(polygon.data(), static_cast<int>(polygon.size()));
        return;
    }
    QVarLengthArray<QPointF, 8> corners;
    for (const QPointF& corner : polygon)
        corners.append(m_toDevice.map(corner));
    fillOnDevice(corners, colour, smooth);
}

void Canvas::fill(const QRectF& rect, const QColor& colour) {
    if (m_stride < lanes)
        return m_painter.fillRect(rect, colour);
    // The columns at the sides are covered only in part.
    const QRectF all = m_toDevice.mapRect(rect);
    const double inner = std::min(std::ceil(all.left()), all.right());
    const std::array edges{all.left(), inner, std::max(inner, std::floor(all.right())), all.right()};
    for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
        const double left = std::floor(edges.at(i));
        const double right = std::ceil(edges.at(i + 1));
        const std::array<QPointF, 4> corners{
            {{left, all.top()}, {right, all.top()}, {right, all.bottom()}, {left, all.bottom()}}};
        QColor part = colour;
        part.setAlphaF(colour.alphaF() * static_cast<float>(std::min(1.0, edges.at(i + 1) - edges.at(i))));
        if (part.alpha() > 0)
            fillOnDevice(corners, part, true);
    }
}

void Canvas::fillOnDevice(std::span<const QPointF> corners, const QColor& colour, bool smooth) {
    const Interval across = Interval::around(corners | std::views::transform(&QPointF::x));
    kernels::runLoop([&](auto) {
        for (const QRect& clip : m_clip) {
            const int end = std::min(clip.right() + 1, pixelFrom(across.high));
            for (int first = std::max(clip.left(), pixelFrom(across.low)); first < end; first += Strip::widest) {
                const Strip strip(corners, first, std::min(end, first + Strip::widest), static_cast<int>(m_stride),
                                  smooth);
                strip.ink(m_pixels, m_stride, clip, colour);
            }
        }
    });
}

} // namespace fitlab
