#include "core/labs/lab.h"

#include "core/data/dataset.h"
#include "core/diagnosis/edited_points.h"
#include "core/labs/data_rows.h"
#include "core/labs/forecast_offer.h"
#include "core/labs/needs.h"
#include "core/models/basis.h"
#include "core/plots/outlier_rings.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

Report reportOfNoPoints(const Scene& scene) {
    const std::shared_ptr<const Table>& table = scene.data.table;
    Figure empty{"no-points", table->name, Tr::tr("Your points appear here as you type them.")};
    empty.x = {table->inputNames.front(), {0, 5}};
    empty.y = {table->targetName, {0, 5}};
    const Verdict verdict{Role::Neutral, Tr::tr("No points yet"),
                          Tr::tr("In the table, type x and press Enter, then type y and press Enter.")};
    return {.verdict = verdict, .figures = {empty}, .advice = std::vector<LabAction>(), .rows = rowsToType(table)};
}

SharedDataset classDatasetOf(const Scene& scene, Evaluation& run) {
    ClassOptions classes = scene.classes;
    classes.count = syntheticClassCount(scene);
    const ClassifierOptions classifier =
        scene.lab->descends ? ClassifierOptions{ClassifierKind::Logistic, ClassMeasure::LogLoss} : scene.classifier;
    return run.cached<makeClassDataset>(scene.data, classes, classifier.kind, classifier.measure, scene.seed);
}

/// The lab's report, with what every lab says and shows of its training points.
Report presented(const Scene& scene, Evaluation& run) {
    run.hideLostTruth();
    run.finishPreviewsWith([scene](Report& preview) { offerSplitByTime(preview, scene); });
    Report report = labOf(scene).present(scene, run);
    run.finishPreviewsWith({});
    offerSplitByTime(report, scene);
    if (!report.verdict)
        return report;
    for (Figure& figure : report.figures)
        ringOutliers(figure, report.verdict->outliers);
    const bool hasEditedPoints = !scene.data.table && (scene.data.points || scene.classes.points);
    if (hasEditedPoints && uses(scene, Shared::Table) && hasLostItsTruth(*labOf(scene).dataset(scene, run))) {
        const QString why = Tr::tr("Your points no longer follow the truth, so it and its test points are hidden.");
        report.verdict->add(why);
        // The window folds away all of a verdict but its first sentence.
        if (!report.figures.empty())
            report.figures.front().addNotes({why});
    }
    return report;
}

} // namespace

SharedDataset datasetOf(const Scene& scene, Evaluation& run) {
    const SharedDataset data =
        classifies(scene) ? classDatasetOf(scene, run) : run.cached<makeDataset>(scene.data, scene.seed);
    return run.hidesLostTruth() && !*run.cached<followsTruth>(data) ? run.cached<withoutTruth>(data) : data;
}

const Lab* labNamed(const QString& id) {
    return &*std::ranges::find(labs(), id, &Lab::id);
}

Dataset datasetFor(const Scene& scene) {
    Workspace workspace;
    Evaluation run(workspace);
    return *labOf(scene).dataset(scene, run);
}

void requireSuitedModel(const Scene& scene, Evaluation& run) {
    if (uses(scene, Shared::Basis) && scene.model.basis->requireSuited)
        requireSuited(scene.model, *labOf(scene).dataset(scene, run));
}

Report evaluateLab(const Scene& scene, Evaluation& run) {
    if (scene.data.table && scene.data.table->rowCount() == 0 && uses(scene, Shared::Table))
        return reportOfNoPoints(scene);
    if (const auto need = neededBy(scene, run)) {
        // A preview would not say that it shows another scene.
        run.mutePreviews();
        Scene standIn = edited(scene, need->offer.edit);
        while (const auto further = neededBy(standIn, run))
            standIn = edited(standIn, further->offer.edit);
        Report report = presented(standIn, run);
        report.verdict = {Role::Neutral, need->headline, need->explanation};
        report.advice = {{need->offer}};
        report.advice->front().kind = LabAction::Kind::MeetsNeed;
        report.actions.clear();
        return report;
    }
    const Lab& lab = labOf(scene);
    Report report = presented(scene, run);
    run.offerPreview([&report] { return report; });
    report.rows = dataRowsOf(scene, run);
    run.previewAtOnce();
    report.advice = lab.advise ? lab.advise(scene, *report.verdict, run) : std::vector<LabAction>();
    run.offerPreview({});
    return report;
}

Report evaluateFully(const Scene& scene) {
    Monitor monitor;
    return evaluateFully(scene, monitor);
}

Report evaluateFully(const Scene& scene, Monitor& monitor, const QString& onlyPlot) {
    Workspace workspace;
    Evaluation run(workspace, &monitor);
    run.wantOnly(onlyPlot);
    requireSuitedModel(scene, run);
    return presented(scene, run);
}

Scene showingPlot(Scene scene, const QString& plotId) {
    for (const Lab& lab : labs()) {
        const auto plot = std::ranges::find(lab.plots, plotId, &PlotInfo::id);
        if (plot == lab.plots.end())
            continue;
        if (scene.lab != &lab) {
            scene = edited(scene, [&lab](Scene& changed) { enterLab(changed, &lab); });
            // What the lab needs depends on the page that the plot is on.
            if (plot->reveal)
                plot->reveal(scene);
            while (const auto need = objectiveNeededBy(scene))
                need->offer.edit(scene);
        }
        if (plot->reveal)
            plot->reveal(scene);
        return scene;
    }
    throw InputError(Tr::tr("There is no plot “%1”. “fitlab list plots” shows them all.").arg(plotId));
}

} // namespace fitlab
