#include "widgets/plot/ink_map.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace fitlab {
namespace {

constexpr auto tintPlace = static_cast<std::size_t>(Ink::Tint);
constexpr auto palePlace = static_cast<std::size_t>(Ink::Pale);
constexpr auto solidPlace = static_cast<std::size_t>(Ink::Solid);

void countInk(InkMap::Tally& tally, const std::array<InkMap::Owners, 3>& cell, InkMap::Owners owners) {
    ++tally.cells;
    tally.ownersOfSolid |= cell[solidPlace] & owners;
    tally.tint += (cell[tintPlace] & owners) != 0 ? 1 : 0;
    tally.pale += (cell[palePlace] & owners) != 0 ? 1 : 0;
    tally.solid += (cell[solidPlace] & owners) != 0 ? 1 : 0;
}

} // namespace

InkMap::InkMap(const QRectF& area, double cellSize)
    : m_area(area), m_cellSize(cellSize), m_columns(1 + static_cast<int>(area.width() / cellSize)),
      m_rows(1 + static_cast<int>(area.height() / cellSize)), m_cells(static_cast<std::size_t>(m_columns) * m_rows) {}

int InkMap::columnAt(double x) const {
    return static_cast<int>(std::clamp((x - m_area.left()) / m_cellSize, 0.0, m_columns - 1.0));
}

int InkMap::rowAt(double y) const {
    return static_cast<int>(std::clamp((y - m_area.top()) / m_cellSize, 0.0, m_rows - 1.0));
}

QRect InkMap::cellsOf(const QRectF& box) const {
    return {QPoint(columnAt(box.left()), rowAt(box.top())), QPoint(columnAt(box.right()), rowAt(box.bottom()))};
}

int InkMap::stepsAlong(const QLineF& line) const {
    return 1 + static_cast<int>((std::abs(line.dx()) + std::abs(line.dy())) / m_cellSize);
}

void InkMap::addBox(const QRectF& box, Ink ink, Owners owner) {
    if (!std::isfinite(box.right() + box.bottom()) || !box.adjusted(-1, -1, 1, 1).intersects(m_area))
        return;
    const QRect cells = cellsOf(box);
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column)
            m_cells[row * m_columns + column][static_cast<std::size_t>(ink)] |= owner;
    }
}

void InkMap::addLine(const Polyline& line, Ink ink, Owners owner) {
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QLineF segment(line[i - 1], line[i]);
        const int steps = stepsAlong(segment);
        for (int step = 0; step <= steps; ++step) {
            const QPointF place = segment.pointAt(1.0 * step / steps);
            m_cells[rowAt(place.y()) * m_columns + columnAt(place.x())][static_cast<std::size_t>(ink)] |= owner;
        }
    }
}

void InkMap::addBand(const Polyline& low, const Polyline& high, Owners owner) {
    for (qsizetype i = 1; i < low.size(); ++i) {
        const QLineF bottom(low[i - 1], low[i]);
        const QLineF top(high[i - 1], high[i]);
        if (!std::isfinite(bottom.dx()) || bottom.dx() <= 0)
            continue;
        for (int column = columnAt(bottom.x1()); column <= columnAt(bottom.x2()); ++column) {
            const double x = m_area.left() + (column + 0.5) * m_cellSize;
            if (const double share = (x - bottom.x1()) / bottom.dx(); share >= 0 && share <= 1) {
                const auto heightOf = [&](const QLineF& edge) {
                    return std::clamp(edge.pointAt(share).y(), m_area.top() - 2, m_area.bottom() + 2);
                };
                addBox(QRectF(QPointF(x, heightOf(top)), QPointF(x, heightOf(bottom))).normalized(), Ink::Tint, owner);
            }
        }
    }
}

bool InkMap::hasSolidInk(const QRectF& box) const {
    const QRect cells = cellsOf(box);
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            if (m_cells[row * m_columns + column][solidPlace] != 0)
                return true;
        }
    }
    return false;
}

InkMap::Tally InkMap::tally(const QRectF& box, Owners owners) const {
    Tally counted;
    const QRect cells = cellsOf(box);
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column)
            countInk(counted, m_cells[row * m_columns + column], owners);
    }
    return counted;
}

InkMap::Tally InkMap::tally(const QLineF& line, Owners owners) const {
    Tally counted;
    const int steps = stepsAlong(line);
    for (int step = 0; step <= steps; ++step) {
        const QPointF place = line.pointAt(1.0 * step / steps);
        countInk(counted, m_cells[rowAt(place.y()) * m_columns + columnAt(place.x())], owners);
    }
    return counted;
}

} // namespace fitlab
