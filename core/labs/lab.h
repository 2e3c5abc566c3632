#pragma once

#include "core/figure/plot_info.h"
#include "core/labs/evaluation.h"
#include "core/labs/printout.h"
#include "core/scene/edits.h"
#include "core/scene/parameter.h"
#include "core/support/monitor.h"

namespace fitlab {

struct Dataset;

/// What `fitlab compute` can print.
struct Analysis {
    QString id;
    QString title;
    /// Computes, and returns what turns the result into JSON, so that the computing can be timed alone.
    std::function<Printout()> (*run)(const Scene& scene, Evaluation& run);
};

using SharedDataset = std::shared_ptr<const Dataset>;

/// Classes if the scene classifies, and otherwise numbers.
SharedDataset datasetOf(const Scene& scene, Evaluation& run);

/// Something that a lab must have in the place of what the scene has. Visiting the lab does not make the change.
struct Need {
    QString headline;
    QString explanation;
    LabAction offer;
};

/// The plots that a lab may show, and what makes its report.
struct Presentation {
    std::vector<PlotInfo> plots;
    Report (*present)(const Scene& scene, Evaluation& run);
    /// What its reports give besides the shared measures.
    std::vector<Measure> ownMeasures{};
};

/// A page of linked plots. Each has a folder here, and an entry in catalogue.cpp.
struct Lab : LabRules, Presentation {
    /// The heading that it is listed under.
    QString group;
    /// The rows of its own options. Their controls are shown in this lab alone.
    std::vector<Parameter> rows;
    std::vector<Analysis> analyses;
    /// Buttons for the window, once the rest of the report is final. Null for a lab that gives no advice.
    std::vector<LabAction> (*advise)(const Scene& scene, const Verdict& verdict, Evaluation& run) = nullptr;
    /// The keys of the sliders that a lecturer drags most, of which the first that is shown gets the arrow keys.
    QStringList sliders{"model.degree"};
    /// The key of the switch that shows the test set.
    QString testSwitch = "show.test";
    bool showsPins = false;
    SharedDataset (*dataset)(const Scene& scene, Evaluation& run) = datasetOf;
    /// A loss or a penalty that this lab alone cannot do without.
    std::optional<Need> (*need)(const Scene& scene) = nullptr;
};

const std::vector<Lab>& labs();

inline const Lab& labOf(const Scene& scene) {
    return static_cast<const Lab&>(*scene.lab);
}

/// The lab with this id, which must exist.
const Lab* labNamed(const QString& id);

/// Among the shared measures and those of all labs. measures::none when the key names none.
Measure measureNamed(const QString& key);

/// What the window shows: the report of the scene's lab, with its advice and the rows behind it. Where the lab needs
/// another model or other data, it shows those, says so, and offers the change.
Report evaluateLab(const Scene& scene, Evaluation& run);

/// The final report of the scene's lab, for an export. Throws InputError where the lab cannot show this very scene.
Report evaluateFully(const Scene& scene);
/// Given a plot's id, it may hold no more than that plot.
Report evaluateFully(const Scene& scene, Monitor& monitor, const QString& onlyPlot = {});

/// Throws InputError when the scene's lab has a model whose settings do not suit the data.
void requireSuitedModel(const Scene& scene, Evaluation& run);

/// The data of the scene's lab.
Dataset datasetFor(const Scene& scene);

/// The scene with the plot's lab open and the plot shown. Throws InputError when there is no such plot.
Scene showingPlot(Scene scene, const QString& plotId);

} // namespace fitlab
