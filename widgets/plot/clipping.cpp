#include "widgets/plot/clipping.h"

#include "core/support/interval.h"

#include <array>

namespace fitlab {
namespace {

bool isDefined(const QPointF& point) {
    return !std::isnan(point.x()) && !std::isnan(point.y());
}

/// Beyond a billion pixels a segment is as good as straight up, and the arithmetic below stays exact enough.
QPointF clampedPoint(const QPointF& point) {
    return {std::clamp(point.x(), -1e9, 1e9), std::clamp(point.y(), -1e9, 1e9)};
}

/// How far a point is inside each of the four edges.
std::array<double, 4> edgeDistances(const QRectF& bounds, const QPointF& point) {
    return {point.x() - bounds.left(), bounds.right() - point.x(), point.y() - bounds.top(),
            bounds.bottom() - point.y()};
}

/// The values of t in [0, 1] for which a + t·(b − a) is inside.
Interval insideParameters(const QRectF& bounds, const QPointF& a, const QPointF& b) {
    const auto from = edgeDistances(bounds, a);
    const auto to = edgeDistances(bounds, b);
    Interval shares{0, 1};
    for (std::size_t edge = 0; edge < from.size(); ++edge) {
        if (from[edge] < 0 && to[edge] < 0)
            return {};
        if (from[edge] < 0)
            shares.low = std::max(shares.low, from[edge] / (from[edge] - to[edge]));
        else if (to[edge] < 0)
            shares.high = std::min(shares.high, from[edge] / (from[edge] - to[edge]));
    }
    return shares;
}

} // namespace

QList<Polyline> clippedLine(const Polyline& line, const QRectF& bounds) {
    QList<Polyline> pieces;
    bool continues = false;
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QPointF a = clampedPoint(line[i - 1]);
        const QPointF b = clampedPoint(line[i]);
        const Interval shares = isDefined(a) && isDefined(b) ? insideParameters(bounds, a, b) : Interval{};
        if (!shares.empty()) {
            if (!continues)
                pieces.append({a + shares.low * (b - a)});
            pieces.back().append(a + shares.high * (b - a));
        }
        continues = !shares.empty() && shares.high == 1;
    }
    return pieces;
}

Polyline clippedPolygon(const Polyline& polygon, const QRectF& bounds) {
    Polyline kept;
    for (const QPointF& point : polygon) {
        if (isDefined(point))
            kept.append(clampedPoint(point));
    }
    for (std::size_t edge = 0; edge < 4; ++edge) {
        const Polyline before = std::exchange(kept, {});
        for (qsizetype i = 0; i < before.size(); ++i) {
            const QPointF& a = before[i];
            const QPointF& b = before[(i + 1) % before.size()];
            const double from = edgeDistances(bounds, a)[edge];
            const double to = edgeDistances(bounds, b)[edge];
            if (from >= 0)
                kept.append(a);
            if ((from >= 0) != (to >= 0))
                kept.append(a + from / (from - to) * (b - a));
        }
    }
    return kept;
}

Polyline simplified(const Polyline& line, double tolerance) {
    if (line.size() < 3)
        return line;
    // Looking back no further than this keeps the work linear.
    constexpr qsizetype longestRun = 24;
    Polyline kept{line.front()};
    qsizetype anchor = 0;
    for (qsizetype end = 2; end < line.size(); ++end) {
        const QPointF chord = line[end] - line[anchor];
        const double squaredLength = QPointF::dotProduct(chord, chord);
        bool straight = end - anchor <= longestRun;
        for (qsizetype i = anchor + 1; i < end && straight; ++i) {
            const QPointF offset = line[i] - line[anchor];
            const double across = offset.x() * chord.y() - offset.y() * chord.x();
            const double along = QPointF::dotProduct(offset, chord);
            straight = across * across < tolerance * tolerance * squaredLength && along >= 0 && along <= squaredLength;
        }
        if (!straight) {
            anchor = end - 1;
            kept.append(line[anchor]);
        }
    }
    kept.append(line.back());
    return kept;
}

Polyline exitPoints(const Polyline& line, const QRectF& bounds) {
    const auto sideOf = [&](qsizetype i) {
        if (line[i].x() < bounds.left() || line[i].x() > bounds.right())
            return 0;
        return (line[i].y() > bounds.bottom() + 0.5 ? 1 : 0) - (line[i].y() < bounds.top() - 0.5 ? 1 : 0);
    };
    Polyline exits;
    for (qsizetype first = 0, end = 0; first < line.size(); first = end) {
        const int side = sideOf(first);
        while (end < line.size() && sideOf(end) == side)
            ++end;
        if (side != 0)
            exits.append({(line[first].x() + line[end - 1].x()) / 2, side < 0 ? bounds.top() : bounds.bottom()});
    }
    return exits;
}

} // namespace fitlab
