#include "core/labs/high_dimensions/high_dimensions_lab.h"
#include "core/scene/experiment_bounds.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

Report evaluateHighDimensions(const Scene& scene, Evaluation& run) {
    switch (scene.experiments.dimensions.view) {
    case DimensionsView::Ball: return ballReport(scene, run);
    case DimensionsView::Distances: return distanceReport(scene, run);
    case DimensionsView::Terms: break;
    }
    return termReport(scene);
}

} // namespace

Figure dimensionFigure(const PlotInfo& info, const Scene& scene) {
    Figure figure = info.figure();
    figure.x = {Tr::tr("dimensions D"), {0.88, 1.14 * maxDimensions}, Scale::Log, Hold::Still, true};
    figure.layers = {parameterMarker("dimensions.count", scene.experiments.dimensions.count, {1, maxDimensions})};
    return figure;
}

Lab highDimensionsLab() {
    Lab lab{LabId::HighDimensions, Tr::tr("Many inputs"), {}, evaluateHighDimensions, false, "dimensions.count"};
    const auto add = [&lab](DimensionsView view, std::vector<PlotInfo> plots) {
        for (PlotInfo& plot : plots) {
            plot.reveal = [view](Scene& scene) { scene.experiments.dimensions.view = view; };
            lab.plots.push_back(std::move(plot));
        }
    };
    add(DimensionsView::Ball, ballPlots());
    add(DimensionsView::Distances, distancePlots());
    add(DimensionsView::Terms, termPlots());
    return lab;
}

} // namespace fitlab
