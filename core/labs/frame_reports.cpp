#include "core/labs/frame_reports.h"

#include "core/support/input_error.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

void holdAcrossFrames(std::vector<Report>& reports, Axis Figure::* which) {
    std::map<std::tuple<QString, int, QString>, Axis> held;
    for (const bool applying : {false, true}) {
        for (Report& report : reports) {
            for (Figure& figure : report.figures) {
                Axis& own = figure.*which;
                Axis& shared = held.try_emplace({figure.id, figure.part, own.label}, own).first->second;
                if (own.hold == Hold::Never)
                    continue;
                if (applying)
                    own = shared;
                else if (own.scale == shared.scale && own.names == shared.names)
                    shared.range.include(own.range);
                else
                    shared = heldAxis(shared, own);
            }
        }
    }
}

} // namespace

Report onlyPlot(const Report& report, const QString& plotId) {
    if (plotId.isEmpty())
        return report;
    Report part;
    part.figures = figuresNamed(report, plotId);
    if (part.figures.empty())
        throw InputError(Tr::tr("The plot “%1” does not apply to this scene’s data and model.").arg(plotId));
    return part;
}

std::vector<Report> frameReports(const std::vector<Scene>& scenes, const QString& plotId, Monitor& monitor) {
    std::vector<Report> reports;
    for (const Scene& scene : scenes) {
        monitor.advance(static_cast<double>(reports.size()), static_cast<double>(scenes.size()));
        reports.push_back(onlyPlot(evaluateFully(scene, monitor, plotId), plotId));
    }
    holdAcrossFrames(reports, &Figure::x);
    holdAcrossFrames(reports, &Figure::y);
    return reports;
}

} // namespace fitlab
