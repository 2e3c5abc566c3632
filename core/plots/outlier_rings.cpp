#include "core/plots/outlier_rings.h"

#include <algorithm>

namespace fitlab {

namespace {

/// A plot shows two of a row's columns, or with several inputs its target against its prediction.
bool showsRow(double x, double y, const Values& row) {
    return (std::ranges::count(row, x) > 0 && std::ranges::count(row.begin() + 1, row.end(), y) > 0) ||
           (row.size() > 2 && x == row.back());
}

} // namespace

void ringOutliers(Figure& figure, const std::vector<Values>& outliers) {
    Points rings{.series = secret({Phrase::tr("outlier"), Role::Neutral, Emphasis::Bold}), .hollow = true};
    for (const Layer& layer : figure.layers) {
        const auto* points = std::get_if<Points>(&layer);
        if (!points || (points->series.role != Role::Training && points->series.role != Role::Category))
            continue;
        for (const Values& row : outliers) {
            for (std::size_t i = 0; i < points->y.size(); ++i) {
                if (showsRow(points->x[i], points->y[i], row)) {
                    rings.x.push_back(points->x[i]);
                    rings.y.push_back(points->y[i]);
                }
            }
        }
    }
    if (!rings.x.empty())
        figure.add(std::move(rings));
}

} // namespace fitlab
