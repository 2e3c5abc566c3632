#pragma once

// Reads numbers back out of reports, so that claims are tested on what is really drawn.

#include "core/formats/demos.h"
#include "core/labs/lab.h"
#include "core/lessons/claim.h"
#include "core/resampling/fit.h"

#include <stdexcept>

namespace fitlab::test {

inline const Figure& figureIn(const Report& report, const QString& id, int part = 0) {
    for (const Figure& figure : report.figures) {
        if (figure.id == id && figure.part == part)
            return figure;
    }
    throw std::runtime_error("no figure " + id.toStdString());
}

template <class Kind>
const Kind& layerIn(const Figure& figure, const QString& nameStart) {
    for (const Layer& layer : figure.layers) {
        if (const auto* found = std::get_if<Kind>(&layer); found && found->series.name.startsWith(nameStart))
            return *found;
    }
    throw std::runtime_error("no layer " + nameStart.toStdString());
}

/// What the window shows, advice included.
inline Report shownFor(const Scene& scene) {
    Workspace workspace;
    Evaluation run(workspace);
    return evaluateLab(scene, run);
}

inline QString headlineOf(const Scene& scene) {
    return evaluateFully(scene).verdict.value_or(Verdict{}).headline;
}

inline FitResult fitIn(const Scene& scene, const Model& model) {
    Monitor monitor;
    return analyseFit(model, makeDataset(scene.data, scene.seed), monitor);
}

inline FitResult fitIn(const Scene& scene) {
    return fitIn(scene, scene.model);
}

/// The share of seeds for which a claim about a demonstration holds; 0 if it fails on the demonstration's own seed.
template <class Claim>
double shareOfSeeds(const QString& demo, int seeds, Claim holds) {
    Scene scene = demoNamed(demo);
    if (!holds(std::as_const(scene)))
        return 0;
    int held = 0;
    for (scene.seed = 1000; scene.seed < 1000 + seeds; ++scene.seed)
        held += holds(std::as_const(scene)) ? 1 : 0;
    return 1.0 * held / seeds;
}

} // namespace fitlab::test
