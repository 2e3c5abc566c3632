#include "core/labs/analyses.h"

#include "core/data/dataset.h"
#include "core/labs/report_json.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/json_lists.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

std::function<Printout()> runData(const Scene& scene, Evaluation& run) {
    return [data = datasetOf(scene, run)] {
        return Printout{{{"x", jsonRows(data->train.x)},
                         {"y", jsonList(data->train.y)},
                         {"test_x", jsonRows(data->test.x)},
                         {"test_y", jsonList(data->test.y)},
                         {"inputs", QJsonArray::fromStringList(data->inputNames)},
                         {"target", data->targetName}},
                        {}};
    };
}

std::function<Printout()> runReport(const Scene& scene, Evaluation& run) {
    return [scene, report = evaluateLab(scene, run)] { return reportPrintout(report, scene); };
}

/// Says so when an analysis of a curve is asked of a scene that shows other points.
QStringList otherDataWarnings(const Scene& given, const Scene& analysed) {
    if (given.data.table || classifies(analysed) || !uses(analysed, Shared::Table))
        return {};
    if (given.lab->inputs)
        return {Tr::tr("This is the Fit lab’s curve. To get the points of the %1 lab, export them as CSV.")
                    .arg(given.lab->title)};
    if (classifies(given))
        return {Tr::tr("This fits the Fit lab’s curve. For the classes, compute classify.")};
    return {};
}

} // namespace

std::vector<Analysis> analyses() {
    std::vector<Analysis> all{
        {"data", Tr::tr("The training and test rows"), runData},
        {"report", Tr::tr("What the scene’s lab shows: its verdict, advice, scores and plots"), runReport}};
    for (const Lab& lab : labs())
        std::ranges::copy_if(lab.analyses, std::back_inserter(all), [&all](const Analysis& analysis) {
            return std::ranges::count(all, analysis.id, &Analysis::id) == 0;
        });
    return all;
}

Analysis analysisNamed(const QString& id) {
    QStringList ids;
    for (const Analysis& analysis : analyses()) {
        if (analysis.id == id)
            return analysis;
        ids << analysis.id;
    }
    throw InputError(Tr::tr("There is no analysis “%1”. It must be one of %2.").arg(id, ids.join(", ")));
}

std::function<Printout()> runAnalysis(const Analysis& analysis, const Scene& scene) {
    Scene analysed = scene;
    if (scene.lab->task == Task::Classification)
        analysed.task = Task::Classification;
    // Of the labs that offer it, the one that classifies if the scene has classes, and otherwise the first.
    const bool hasClasses = classifies(scene) || (scene.data.table && !scene.data.table->labels.empty());
    const Analysis* own = nullptr;
    for (const Lab& lab : labs()) {
        const auto offered = std::ranges::find(lab.analyses, analysis.id, &Analysis::id);
        if (offered != lab.analyses.end() && (!own || (hasClasses && lab.task == Task::Classification))) {
            own = &*offered;
            analysed.lab = &lab;
        }
    }
    Workspace workspace;
    Evaluation run(workspace);
    if (analysis.run != runReport && analysis.run != runData)
        requireSuitedModel(analysed, run);
    return [print = (own ? own->run : analysis.run)(analysed, run),
            warnings = analysis.run == runReport ? QStringList() : otherDataWarnings(scene, analysed)] {
        Printout printout = print();
        printout.warnings = warnings + printout.warnings;
        return printout;
    };
}

} // namespace fitlab
