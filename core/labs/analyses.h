#pragma once

#include "core/labs/printout.h"
#include "core/scene/scene.h"

#include <functional>

namespace fitlab {

/// What `fitlab compute` can print.
struct Analysis {
    QString id;
    QString title;
    /// Computes, and returns what turns the result into JSON, so that the computing can be timed alone.
    std::function<Printout()> (*run)(const Scene& scene);
};

const std::vector<Analysis>& analyses();

std::vector<Analysis> learningAnalyses();
std::vector<Analysis> experimentAnalyses();

/// The scene as an analysis of this lab sees it, whichever lab it happens to show. It keeps its task.
Scene analysedIn(Scene scene, LabId lab);

/// Throws InputError when there is no such analysis.
const Analysis& analysisNamed(const QString& id);

} // namespace fitlab
