#include "widgets/plot/quick_stroke.h"

#include "core/support/interval.h"

#include <QPaintEngine>

namespace fitlab {
namespace {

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
        // Two channels at a time, each times share / 256.
        const auto scaled = [](QRgb pixel, quint32 share) {
            return (((pixel & 0xFF00FFU) * share >> 8) & 0xFF00FFU) |
                   (((pixel >> 8) & 0xFF00FFU) * share & 0xFF00FF00U);
        };
        const QRgb ink = qPremultiply(colour.rgba());
        auto* pixels = reinterpret_cast<QRgb*>(image.bits());
        quint8* shares = m_shares.data();
        for (const auto [first, end] : m_runs) {
            for (int place = first; place < end; ++place) {
                if (const quint8 share = std::exchange(shares[place], 0); share > 0) {
                    const QRgb added = scaled(ink, share + 1);
                    pixels[place] = added + scaled(pixels[place], 256 - qAlpha(added));
                }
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

} // namespace

bool strokeQuickly(QPainter& painter, const QList<Polyline>& lines, const QPen& pen) {
    auto* image = dynamic_cast<QImage*>(painter.paintEngine()->paintDevice());
    const QTransform toDevice = painter.deviceTransform();
    const double width = pen.widthF() * toDevice.m11();
    // A widget shares its image with the whole window. The coverage stays in memory, so a poster goes the usual way.
    if (!image || painter.device()->devType() == QInternal::Widget || width < 1 || image->sizeInBytes() > 64 << 20 ||
        image->bytesPerLine() != 4 * image->width() ||
        (image->format() != QImage::Format_RGB32 && image->format() != QImage::Format_ARGB32_Premultiplied))
        return false;
    thread_local Coverage coverage;
    coverage.prepare(image->size());
    DistanceStroker stroker(coverage, pen, width);
    for (const Polyline& line : lines)
        stroker.stroke(toDevice.map(QPolygonF(line)));
    coverage.blendInto(*image, pen.color());
    return true;
}

} // namespace fitlab
