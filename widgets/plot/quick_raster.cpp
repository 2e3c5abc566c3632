#include "widgets/plot/quick_raster.h"

#include "core/support/interval.h"

#include <QPaintEngine>
#include <QVarLengthArray>

namespace fitlab {
namespace {

/// Lays premultiplied ink over a pixel, at share / 256 of its strength.
void blend(QRgb& pixel, QRgb ink, quint32 share) {
    // Two channels at a time.
    const auto scaled = [](QRgb colour, quint32 by) {
        return (((colour & 0xFF00FFU) * by >> 8) & 0xFF00FFU) | (((colour >> 8) & 0xFF00FFU) * by & 0xFF00FF00U);
    };
    const QRgb added = scaled(ink, share);
    pixel = added + scaled(pixel, 256 - qAlpha(added));
}

/// Wu's line: each pixel centre along the longer direction shares the ink between the two pixels nearest to it.
void drawHairline(QImage& image, QPointF from, QPointF to, QRgb ink) {
    const bool steep = std::abs(to.y() - from.y()) > std::abs(to.x() - from.x());
    const QSize size = steep ? image.size().transposed() : image.size();
    const QPoint strides = steep ? QPoint(image.width(), 1) : QPoint(1, image.width());
    if (steep) {
        from = from.transposed();
        to = to.transposed();
    }
    if (from.x() > to.x())
        std::swap(from, to);
    const double slope = (to.y() - from.y()) / (to.x() - from.x());
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (int along = std::max(0, qRound(from.x())), end = std::min(size.width(), qRound(to.x())); along < end;
         ++along) {
        const auto fixed = static_cast<int>(256 * (from.y() - 0.5 + slope * (along + 0.5 - from.x())));
        if (const int across = fixed >> 8; across >= 0 && across + 1 < size.height()) {
            QRgb* pixel = pixels + along * strides.x() + across * strides.y();
            blend(pixel[0], ink, 256 - (fixed & 255));
            blend(pixel[strides.y()], ink, fixed & 255);
        }
    }
}

/// How much of each pixel a stroke covers. A pixel that several segments touch is blended once, so joins do not show.
class Coverage {
public:
    void prepare(const QSize& size) {
        m_size = size;
        m_shares.resize(std::max<std::size_t>(m_shares.size(), std::size_t{1} * size.width() * size.height()));
    }

    const QSize& size() const { return m_size; }

    /// `shareAt(x)` is asked for each x from `first` up to `end`.
    template <class Share>
    void coverRow(int y, int first, int end, const Share& shareAt) {
        if (first >= end)
            return;
        m_runs.push_back({y * m_size.width() + first, y * m_size.width() + end});
        quint8* row = m_shares.data() + y * m_size.width();
        for (int x = first; x < end; ++x)
            row[x] = std::max(row[x], static_cast<quint8>(255.5 * shareAt(x)));
    }

    /// Leaves itself empty.
    void blendInto(QImage& image, const QColor& colour) {
        const QRgb ink = qPremultiply(colour.rgba());
        auto* pixels = reinterpret_cast<QRgb*>(image.bits());
        quint8* shares = m_shares.data();
        for (const auto [first, end] : m_runs) {
            for (int place = first; place < end; ++place) {
                if (const quint8 share = std::exchange(shares[place], 0); share > 0)
                    blend(pixels[place], ink, share + 1);
            }
        }
        m_runs.clear();
    }

private:
    struct Run {
        int first;
        int end;
    };

    QSize m_size;
    std::vector<quint8> m_shares;
    std::vector<Run> m_runs;
};

/// All lengths are in device pixels.
class DistanceStroker {
public:
    DistanceStroker(Coverage& coverage, const QPen& pen, double width)
        : m_coverage(coverage), m_reach(width / 2 + 0.5), m_flatEnds(pen.capStyle() == Qt::FlatCap) {
        for (const double length : pen.dashPattern())
            m_dashEnds.push_back((m_dashEnds.empty() ? 0 : m_dashEnds.back()) + length * width);
    }

    void stroke(const QPolygonF& line) {
        m_length = 0;
        for (qsizetype i = 1; i < line.size(); ++i)
            m_length += QLineF(line[i - 1], line[i]).length();
        double travelled = 0;
        for (qsizetype i = 1; i < line.size(); ++i)
            travelled += strokeSegment(line[i - 1], line[i], travelled);
    }

private:
    /// How far inside a dash, and inside flat ends, a place along the line is.
    double depthAt(double along) const {
        const double depth = m_flatEnds ? std::min(along, m_length - along) : 1;
        if (m_dashEnds.empty())
            return depth;
        const double phase = along - m_dashEnds.back() * std::floor(along / m_dashEnds.back());
        std::size_t part = 0;
        while (part + 1 < m_dashEnds.size() && m_dashEnds[part] < phase)
            ++part;
        const double toEdge = std::min(m_dashEnds[part] - phase, phase - (part == 0 ? 0 : m_dashEnds[part - 1]));
        return std::min(depth, part % 2 == 0 ? toEdge : -toEdge);
    }

    /// Returns its length.
    double strokeSegment(const QPointF& from, const QPointF& to, double travelled) {
        const double length = QLineF(from, to).length();
        if (!(length > 0))
            return 0;
        const QPointF unit = (to - from) / length;
        const QRectF box = QRectF(from, to).normalized().adjusted(-m_reach, -m_reach, m_reach, m_reach) &
                           QRectF({0, 0}, m_coverage.size());
        // Only the part of each row that is within reach of the segment's line.
        const bool slopes = std::abs(unit.y()) > 1e-3;
        const double drift = slopes ? unit.x() / unit.y() : 0;
        const double halfRow = slopes ? m_reach / std::abs(unit.y()) : infinity;
        const bool unbroken =
            m_dashEnds.empty() && (!m_flatEnds || std::min(travelled, m_length - travelled - length) > m_reach + 1);
        for (int y = qRound(box.top()); y + 0.5 < box.bottom(); ++y) {
            const double down = y + 0.5 - from.y();
            const double crossing = from.x() + down * drift;
            const int first = qRound(std::clamp(crossing - halfRow, box.left(), box.right()));
            const int end = qRound(std::clamp(crossing + halfRow, box.left(), box.right()));
            const auto alongAt = [=](int x) { return (x + 0.5 - from.x()) * unit.x() + down * unit.y(); };
            const auto solidAt = [=, reach = m_reach](int x) {
                const double across = (x + 0.5 - from.x()) * unit.y() - down * unit.x();
                const double beyond = std::max(-alongAt(x), alongAt(x) - length);
                const double distance = beyond > 0 ? std::sqrt(across * across + beyond * beyond) : std::abs(across);
                return std::min(std::max(reach - distance, 0.0), 1.0);
            };
            if (unbroken)
                m_coverage.coverRow(y, first, end, solidAt);
            else
                m_coverage.coverRow(y, first, end, [&](int x) {
                    return solidAt(x) * std::clamp(depthAt(travelled + alongAt(x)) + 0.5, 0.0, 1.0);
                });
        }
        return length;
    }

    Coverage& m_coverage;
    double m_reach;
    bool m_flatEnds;
    std::vector<double> m_dashEnds;
    double m_length = 0;
};

/// Null unless the painter has a plain 32-bit image to itself. A widget shares its image with the whole window.
/// The coverage stays in memory, so a poster goes the usual way too.
QImage* ownImageOf(const QPainter& painter) {
    auto* image = dynamic_cast<QImage*>(painter.paintEngine()->paintDevice());
    const bool suits =
        image && painter.device()->devType() != QInternal::Widget && image->sizeInBytes() <= 64 << 20 &&
        image->bytesPerLine() == 4 * image->width() &&
        (image->format() == QImage::Format_RGB32 || image->format() == QImage::Format_ARGB32_Premultiplied);
    return suits ? image : nullptr;
}

} // namespace

bool fillQuickly(QPainter& painter, const Polyline& polygon, const QColor& colour) {
    QImage* image = ownImageOf(painter);
    if (!image || colour.alpha() < 255)
        return false;
    const QPolygonF corners = painter.deviceTransform().map(QPolygonF(polygon));
    const QRectF box = corners.boundingRect() & QRectF(image->rect());
    auto* pixels = reinterpret_cast<QRgb*>(image->bits());
    const QRgb ink = colour.rgb();
    for (int y = qRound(box.top()); y + 0.5 < box.bottom(); ++y) {
        QVarLengthArray<int, 8> crossings;
        for (qsizetype i = 0, before = corners.size() - 1; i < corners.size(); before = i++) {
            // Neighbours take their shared edge in the same direction, and so agree on where it is.
            const auto& [top, bottom] = std::minmax(corners[before], corners[i],
                                                    [](const QPointF& a, const QPointF& b) { return a.y() < b.y(); });
            if (top.y() <= y + 0.5 && y + 0.5 < bottom.y()) {
                const double x = top.x() + (y + 0.5 - top.y()) / (bottom.y() - top.y()) * (bottom.x() - top.x());
                crossings << std::clamp(qRound(x), 0, image->width());
            }
        }
        std::ranges::sort(crossings);
        for (qsizetype i = 0; i + 1 < crossings.size(); i += 2)
            std::fill_n(pixels + y * image->width() + crossings[i], crossings[i + 1] - crossings[i], ink);
    }
    return true;
}

bool strokeQuickly(QPainter& painter, const QList<Polyline>& lines, const QPen& pen) {
    QImage* image = ownImageOf(painter);
    const QTransform toDevice = painter.deviceTransform();
    const double width = pen.widthF() * toDevice.m11();
    const bool isHairline = width == 0 && pen.style() == Qt::SolidLine;
    if (!image || (width < 1 && !isHairline))
        return false;
    if (isHairline) {
        const QRgb ink = qPremultiply(pen.color().rgba());
        for (const Polyline& line : lines) {
            const QPolygonF pixels = toDevice.map(QPolygonF(line));
            for (qsizetype i = 1; i < pixels.size(); ++i)
                drawHairline(*image, pixels[i - 1], pixels[i], ink);
        }
        return true;
    }
    thread_local Coverage coverage;
    coverage.prepare(image->size());
    DistanceStroker stroker(coverage, pen, width);
    for (const Polyline& line : lines)
        stroker.stroke(toDevice.map(QPolygonF(line)));
    coverage.blendInto(*image, pen.color());
    return true;
}

} // namespace fitlab
