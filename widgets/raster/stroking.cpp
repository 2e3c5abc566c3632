#include "core/numerics/linalg/wide_loops.h"
#include "widgets/raster/canvas.h"
#include "widgets/raster/pixels.h"

#include <QVarLengthArray>

#include <cmath>

namespace fitlab {
namespace {

using namespace raster;

float within(float value, float low, float high) {
    return std::min(std::max(value, low), high);
}

struct Vec {
    float x = 0;
    float y = 0;

    Vec() = default;
    Vec(double across, double down) : x(static_cast<float>(across)), y(static_cast<float>(down)) {}
    explicit Vec(const QPointF& point) : Vec(point.x(), point.y()) {}
    bool operator==(const Vec&) const = default;
};

/// A pen, in device pixels.
struct Nib {
    QRgb colour;
    float opacity;
    float width;
    /// The distances along the line between which there is ink.
    float begin = -1e9F;
    float end = 1e9F;
    /// Where each dash starts and stops within a period. A solid line is one long dash.
    std::array<float, 6> edges{-1e9F, 1e9F};
    float period = 1e9F;

    float coverAt(float distance) const {
        const float shifted = distance + 0.5F;
        const float phase = shifted - period * static_cast<float>(static_cast<int>(shifted * (1 / period)));
        const auto of = [&](int k) { return std::min(phase - edges[k], edges[k + 1] + 1 - phase); };
        const float laterDashes = std::max(of(2), of(4));
        const float ends = std::min(distance - begin, end - distance) + 0.5F;
        return within(std::min(std::max(of(0), laterDashes), ends), 0, 1);
    }
};

/// Segments that meet at a gentle angle divide their pixels along a cut, so that none is inked twice.
struct Segment {
    Vec from;
    Vec to;
    Vec way;
    float length = 0;
    /// Along the line, to its start.
    float distance = 0;
    /// The normals of the cuts, or 0 where the end is left round.
    Vec firstCut{};
    Vec lastCut{};

    bool isSteep() const { return std::abs(way.y) > std::abs(way.x); }
    /// Whether both cuts run along rows, or both along columns.
    bool isPlain() const {
        const Vec axis = isSteep() ? Vec(0, std::copysign(1, way.y)) : Vec(std::copysign(1, way.x), 0);
        return firstCut == axis && lastCut == axis;
    }
};

Vec cutBetween(const Segment& a, const Segment& b, float width) {
    const float cosine = a.way.x * b.way.x + a.way.y * b.way.y;
    const float sine = a.way.x * b.way.y - a.way.y * b.way.x;
    // A cut that is not the bisector leaves a step in each edge, which must be too small to see.
    if (cosine > 0.9F && std::abs(sine) * width < 0.6F && a.isSteep() == b.isSteep())
        return a.isSteep() ? Vec(0, std::copysign(1, a.way.y)) : Vec(std::copysign(1, a.way.x), 0);
    return cosine > 0.7F ? Vec(a.way.x + b.way.x, a.way.y + b.way.y) : Vec();
}

QVarLengthArray<Segment, 64> segmentsOf(const Polyline& line, const QTransform& toDevice, float width) {
    QVarLengthArray<Segment, 64> segments;
    Vec from = line.empty() ? Vec() : Vec(toDevice.map(line.front()));
    for (const QPointF& point : line) {
        const Vec to(toDevice.map(point));
        const float length = std::sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
        if (!(length > 0.01F))
            continue;
        Segment next{from, to, {(to.x - from.x) / length, (to.y - from.y) / length}, length};
        if (!segments.empty()) {
            next.distance = segments.back().distance + segments.back().length;
            segments.back().lastCut = next.firstCut = cutBetween(segments.back(), next, width);
        }
        segments.append(next);
        from = to;
    }
    return segments;
}

/// A pixel's cover follows from the distance between its centre and the segment. Most segments of a curve are plain:
/// they are solid, and a rectangle holds exactly their share of the pixels.
template <bool Plain>
void inkSegment(QRgb* pixels, qsizetype stride, const QRect& clip, const Segment s, const Nib nib) {
    const float reach = nib.width / 2 + 0.5F;
    const Vec margin = !Plain        ? Vec(1.5F * reach, 1.5F * reach)
                       : s.isSteep() ? Vec(1.5F * reach, 0)
                                     : Vec(0, 1.5F * reach);
    const int left = std::max(clip.left(), pixelFrom(std::min(s.from.x, s.to.x) - margin.x));
    const int right = std::min(clip.right() + 1, pixelFrom(std::max(s.from.x, s.to.x) + margin.x));
    const int top = std::max(clip.top(), pixelFrom(std::min(s.from.y, s.to.y) - margin.y));
    const int bottom = std::min(clip.bottom() + 1, pixelFrom(std::max(s.from.y, s.to.y) + margin.y));
    // A row crosses the ink within `spread` of where it crosses the line.
    const bool level = std::abs(s.way.y) < 1e-3F;
    const float slope = level ? 0 : s.way.x / s.way.y;
    const float spread = level ? s.length + reach : reach / std::abs(s.way.y);
    const float fullest = std::min(1.0F, nib.width);
    const float lastSide = s.lastCut == Vec() ? 1 : 0;
    const float straightFrom = s.firstCut == Vec() ? 0 : -1e9F;
    const float straightTo = s.lastCut == Vec() ? s.length : 1e9F;
    const int step = s.way.y < 0 ? -1 : 1;
    for (int row = step > 0 ? top : bottom - 1; row >= top && row < bottom && left < right; row += step) {
        const float y = static_cast<float>(row) + 0.5F;
        const float middle = s.from.x + (y - s.from.y) * slope + 0.5F;
#ifdef __GNUC__
        // A steep line meets a new page of memory in every row, and waiting for each would double its time.
        __builtin_prefetch(pixels + std::clamp(row + 8 * step, clip.top(), clip.bottom()) * stride +
                           std::clamp(static_cast<int>(middle + static_cast<float>(8 * step) * slope), left, right));
#endif
        const int end = std::min(static_cast<int>(middle + spread), right);
        for (int first = std::max(static_cast<int>(middle - spread), left); first < end; first += lanes) {
            const int start = std::min(first, static_cast<int>(stride) - lanes);
            QRgb* group = pixels + row * stride + start;
#pragma omp simd
            for (int lane = 0; lane < lanes; ++lane) {
                const float x = static_cast<float>(start + lane) + 0.5F;
                const float across = (x - s.from.x) * s.way.y - (y - s.from.y) * s.way.x;
                float cover = std::min(reach - std::abs(across), fullest);
                if constexpr (!Plain) {
                    const float along = (x - s.from.x) * s.way.x + (y - s.from.y) * s.way.y;
                    const float beyond = along - within(along, straightFrom, straightTo);
                    cover = std::min(reach - std::sqrt(across * across + beyond * beyond), fullest) *
                            nib.coverAt(s.distance + along);
                    cover = (x - s.from.x) * s.firstCut.x + (y - s.from.y) * s.firstCut.y >= 0 ? cover : 0;
                    cover = (x - s.to.x) * s.lastCut.x + (y - s.to.y) * s.lastCut.y < lastSide ? cover : 0;
                }
                const int share = std::max(0, static_cast<int>(256 * nib.opacity * cover));
                const bool owned = static_cast<unsigned>(start + lane - first) < static_cast<unsigned>(end - first);
                group[lane] = mixed(group[lane], nib.colour, owned ? share : 0);
            }
        }
    }
}

} // namespace

void Canvas::stroke(const Polyline& line, const QPen& pen) {
    if (m_stride < lanes || pen.isCosmetic()) {
        m_painter.setPen(pen);
        m_painter.drawPolyline(line.data(), static_cast<int>(line.size()));
        return;
    }
    Nib nib{pen.color().rgb(), pen.color().alphaF(), static_cast<float>(pen.widthF() * m_toDevice.m11())};
    const auto segments = segmentsOf(line, m_toDevice, nib.width);
    if (segments.empty() || pen.style() == Qt::NoPen)
        return;
    if (pen.capStyle() == Qt::FlatCap) {
        nib.begin = 0;
        nib.end = segments.back().distance + segments.back().length;
    }
    const QList<qreal> dashes = pen.dashPattern();
    if (!dashes.empty()) {
        nib.edges.fill(-1);
        nib.period = 0;
    }
    for (qsizetype k = 0; k < std::min<qsizetype>(dashes.size(), nib.edges.size()); ++k) {
        nib.edges.at(k) = nib.period;
        nib.period += static_cast<float>(dashes[k]) * nib.width;
    }
    kernels::runLoop([&, solid = dashes.empty()](auto) {
        for (const QRect& clip : m_clip) {
            for (const Segment& segment : segments) {
                if (solid && segment.isPlain())
                    inkSegment<true>(m_pixels, m_stride, clip, segment, nib);
                else
                    inkSegment<false>(m_pixels, m_stride, clip, segment, nib);
            }
        }
    });
}

} // namespace fitlab
