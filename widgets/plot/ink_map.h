#pragma once

#include "widgets/plot/clipping.h"

#include <array>
#include <cstdint>
#include <vector>

namespace fitlab {

/// A tint is a filled area. Pale marks may be written over as a last resort, and solid ones never.
enum class Ink { Tint, Pale, Solid };

/// A coarse picture of a plot's frame that records whose ink lies in each cell, so that words can keep clear of it.
class InkMap {
public:
    /// One bit for each series that is told apart.
    using Owners = std::uint32_t;
    static constexpr Owners everyone = ~Owners{0};

    /// How many cells hold each kind of ink.
    struct Tally {
        int cells = 0;
        int tint = 0;
        int pale = 0;
        int solid = 0;
        Owners ownersOfSolid = 0;
    };

    InkMap(const QRectF& area, double cellSize);

    void addBox(const QRectF& box, Ink ink, Owners owner);
    /// The line must lie within the area.
    void addLine(const Polyline& line, Ink ink, Owners owner);
    /// Tints between two lines that have the same x.
    void addBand(const Polyline& low, const Polyline& high, Owners owner);

    bool hasSolidInk(const QRectF& box) const;
    /// Counts only the ink of these owners.
    Tally tally(const QRectF& box, Owners owners) const;
    Tally tally(const QLineF& line, Owners owners) const;

private:
    using Cell = std::array<Owners, 3>;

    int columnAt(double x) const;
    int rowAt(double y) const;
    /// Its cells, of which the right and bottom ones are included.
    QRect cellsOf(const QRectF& box) const;
    int stepsAlong(const QLineF& line) const;

    QRectF m_area;
    double m_cellSize;
    int m_columns;
    int m_rows;
    std::vector<Cell> m_cells;
};

} // namespace fitlab
