#include "core/labs/lab.h"

#include "core/labs/data_rows.h"
#include "core/scene/parameter.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

const Choice& choiceOfLab(LabId id) {
    return std::get<ChoiceKind>(parameterNamed("lab").kind).choices[static_cast<int>(id)];
}

class WatchedEvaluation : public Evaluation {
public:
    WatchedEvaluation(Workspace& workspace, Monitor& monitor) : Evaluation(workspace), m_monitor(monitor) {}

    void checkpoint() override { m_monitor.checkpoint(); }

private:
    Monitor& m_monitor;
};

} // namespace

QString Lab::key() const {
    return choiceOfLab(id).id;
}

QString Lab::title() const {
    return choiceOfLab(id).label;
}

const std::vector<Lab>& labs() {
    static const std::vector<Lab> all = [] {
        std::vector<Lab> found = experimentLabs();
        found.insert(found.end(), {fitLab(), biasVarianceLab(), learningCurvesLab(), regularizationLab(),
                                   crossValidationLab(), descentLab(), classificationLab()});
        std::ranges::sort(found, {}, &Lab::id);
        return found;
    }();
    return all;
}

const Lab& labOf(LabId id) {
    return *std::ranges::find(labs(), id, &Lab::id);
}

Report evaluateLab(const Scene& scene, Evaluation& run) {
    Report report = labOf(scene.lab).evaluate(scene, run);
    // The preview refers to the lab's own variables, which are gone.
    run.offerPreview({});
    report.rows = dataRowsOf(scene, run);
    return report;
}

Report evaluateFully(const Scene& scene) {
    Monitor monitor;
    return evaluateFully(scene, monitor);
}

Report evaluateFully(const Scene& scene, Monitor& monitor) {
    Workspace workspace;
    WatchedEvaluation run(workspace, monitor);
    return labOf(scene.lab).evaluate(scene, run);
}

Scene showingPlot(Scene scene, const QString& plotId) {
    for (const Lab& lab : labs()) {
        const auto plot = std::ranges::find(lab.plots, plotId, &PlotInfo::id);
        if (plot == lab.plots.end())
            continue;
        if (scene.lab != lab.id)
            scene = edited(scene, [&lab](Scene& changed) { enterLab(changed, lab.id); });
        scene.elephant.shown = false;
        if (plot->reveal)
            plot->reveal(scene);
        return scene;
    }
    throw InputError(Tr::tr("There is no plot “%1”. “fitlab list plots” shows them all.").arg(plotId));
}

} // namespace fitlab
