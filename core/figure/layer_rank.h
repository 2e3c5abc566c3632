#pragma once

#include "core/figure/figure.h"

namespace fitlab {

/// The order in which layers are described and read: the main curves first, and aids last.
inline int rankOf(const Layer& layer) {
    const Series& series = seriesOf(layer);
    const auto* points = std::get_if<Points>(&layer);
    if (series.aid != Aid::None || series.role == Role::Noise || (points && points->x.size() < 2))
        return 6;
    if (series.role == Role::Truth || series.role == Role::Neutral || series.emphasis == Emphasis::Faint ||
        std::holds_alternative<Gaps>(layer) || std::holds_alternative<Rule>(layer) ||
        std::holds_alternative<Sketch>(layer))
        return 5;
    if (points)
        return series.role == Role::Test ? 5 : 3;
    if (!std::holds_alternative<Line>(layer))
        return std::holds_alternative<Band>(layer) || std::holds_alternative<Shading>(layer) ? 4 : 2;
    const bool isSecond = series.role == Role::Training || series.role == Role::Pinned || series.role == Role::Bias ||
                          series.role == Role::Variance || series.emphasis == Emphasis::Thin;
    return isSecond ? 1 : 0;
}

} // namespace fitlab
