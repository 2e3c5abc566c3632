#include "widgets/exports/thumbnail.h"

#include "core/labs/lab.h"

namespace fitlab {

Report thumbnailOf(const Scene& scene, Monitor& monitor, const QString& plotId) {
    const Report report = evaluateFully(scene, monitor);
    const auto named = std::ranges::find(report.figures, plotId, &Figure::id);
    Figure figure = named == report.figures.end() ? report.figures.front() : *named;
    figure.cell = {0, 0, 1, 1};
    figure.title.clear();
    figure.showsAxes = figure.showsLegend = false;
    figure.notes.reset();
    return {.figures = {figure}};
}

} // namespace fitlab
