#pragma once

#include "core/labs/evaluation.h"
#include "core/scene/edits.h"

namespace fitlab {

struct PlotInfo {
    QString id;
    QString title;
    QString help;
    /// Switches on what the plot needs, if it is not always shown.
    Edit reveal{};

    Figure figure() const { return {id, title, help}; }

    Figure pendingFigure() const {
        Figure waiting = figure();
        waiting.pending = true;
        return waiting;
    }
};

/// A page of linked plots.
struct Lab {
    LabId id;
    /// The heading that it is listed under.
    QString group;
    std::vector<PlotInfo> plots;
    Report (*evaluate)(const Scene& scene, Evaluation& run);
    bool showsPins = false;
    /// The key of the slider that a lecturer drags most.
    QString mainSlider = "model.degree";

    QString key() const;
    QString title() const;
};

/// In the order of LabId.
const std::vector<Lab>& labs();
const Lab& labOf(LabId id);

/// The report of the scene's lab, with the rows behind it.
Report evaluateLab(const Scene& scene, Evaluation& run);

/// The final report of the scene's lab.
Report evaluateFully(const Scene& scene);
Report evaluateFully(const Scene& scene, Monitor& monitor);

/// The scene with the plot's lab open and the plot shown. Throws InputError when there is no such plot.
Scene showingPlot(Scene scene, const QString& plotId);

Lab fitLab();
Lab biasVarianceLab();
Lab learningCurvesLab();
Lab regularizationLab();
Lab crossValidationLab();
Lab descentLab();
Lab classificationLab();
std::vector<Lab> experimentLabs();

} // namespace fitlab
