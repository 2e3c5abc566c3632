#include "core/figure/contours.h"

namespace fitlab {

Line contourLine(const Series& series, const Field2d& field, double level) {
    Line line{series, {}, {}, false, false};
    constexpr std::array<std::pair<int, int>, 5> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    for (int row = 0; row + 1 < field.rows(); ++row) {
        for (int column = 0; column + 1 < field.columns; ++column) {
            const bool below = field.at(column, row) < level;
            if (below == (field.at(column + 1, row) < level) && below == (field.at(column, row + 1) < level) &&
                below == (field.at(column + 1, row + 1) < level))
                continue;
            std::array<QPointF, 4> crossings;
            std::size_t count = 0;
            for (std::size_t edge = 0; edge < 4; ++edge) {
                const auto [right, up] = corners.at(edge);
                const auto [nextRight, nextUp] = corners.at(edge + 1);
                const double from = field.at(column + right, row + up) - level;
                const double to = field.at(column + nextRight, row + nextUp) - level;
                if ((from < 0) != (to < 0) && std::isfinite(from - to)) {
                    const double share = from / (from - to);
                    crossings.at(count++) = {field.xOf(column + right + share * (nextRight - right)),
                                             field.yOf(row + up + share * (nextUp - up))};
                }
            }
            for (std::size_t first = 0; first + 1 < count; first += 2) {
                line.x.insert(line.x.end(), {crossings.at(first).x(), crossings.at(first + 1).x(), undefined});
                line.y.insert(line.y.end(), {crossings.at(first).y(), crossings.at(first + 1).y(), undefined});
            }
        }
    }
    return line;
}

} // namespace fitlab
