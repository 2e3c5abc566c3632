#include "core/figure/contours.h"

#include <QVarLengthArray>

namespace fitlab {
namespace {

/// Where the contour crosses an edge of the grid, and the crossings at which it goes on.
struct Crossing {
    QPointF place;
    QVarLengthArray<int, 2> neighbours;
};

std::vector<Crossing> crossingsOf(const Field2d& field, double level) {
    std::vector<Crossing> crossings;
    // Edges are numbered by twice their lower left node, plus 1 if they are upright.
    std::vector<int> crossingOn(2 * field.values.size(), -1);
    constexpr std::array<std::array<int, 3>, 4> sides{{{0, 0, 0}, {1, 0, 1}, {0, 1, 0}, {0, 0, 1}}};
    for (int row = 0; row + 1 < field.rows(); ++row) {
        for (int column = 0; column + 1 < field.columns; ++column) {
            const bool below = field.at(column, row) < level;
            if (below == (field.at(column + 1, row) < level) && below == (field.at(column, row + 1) < level) &&
                below == (field.at(column + 1, row + 1) < level))
                continue;
            QVarLengthArray<int, 4> ends;
            for (const auto& [right, up, upright] : sides) {
                const int x = column + right;
                const int y = row + up;
                const double from = field.at(x, y) - level;
                const double to = field.at(x + 1 - upright, y + upright) - level;
                if ((from < 0) != (to < 0) && std::isfinite(from - to)) {
                    const double share = from / (from - to);
                    int& crossing = crossingOn[2 * (y * field.columns + x) + upright];
                    if (crossing < 0) {
                        crossing = static_cast<int>(crossings.size());
                        crossings.push_back(
                            {{field.xOf(x + share * (1 - upright)), field.yOf(y + share * upright)}, {}});
                    }
                    ends << crossing;
                }
            }
            for (qsizetype end = 0; end < ends.size() / 2 * 2; ++end)
                crossings[ends[end]].neighbours << ends[end ^ 1];
        }
    }
    return crossings;
}

} // namespace

// Joined into long pieces, it can be simplified and dashed.
Line contourLine(const Series& series, const Field2d& field, double level) {
    Line line{series, {}, {}, false, false};
    std::vector<Crossing> crossings = crossingsOf(field, level);
    // Open pieces start at an end. What is left after them is loops.
    for (const int neighbours : {1, 2}) {
        for (int start = 0; start < std::ssize(crossings); ++start) {
            if (crossings[start].neighbours.size() != neighbours)
                continue;
            for (int place = start;;) {
                Crossing& here = crossings[place];
                line.x.push_back(here.place.x());
                line.y.push_back(here.place.y());
                if (here.neighbours.empty())
                    break;
                const int next = here.neighbours.back();
                here.neighbours.pop_back();
                crossings[next].neighbours.removeOne(std::exchange(place, next));
            }
            line.x.push_back(undefined);
            line.y.push_back(undefined);
        }
    }
    return line;
}

} // namespace fitlab
