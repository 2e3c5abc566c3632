#pragma once

// What follows from several parameters together.

#include "core/data/row_units.h"
#include "core/scene/lab_rules.h"
#include "core/scene/scene.h"

namespace fitlab {

class Monitor;
class SweepMaker;
struct Dataset;

/// Whether the scene's lab reads these parameters.
bool uses(const Scene& scene, Shared group);

/// What the scene's error curves vary: the hyperparameter asked for if the model has it, and else the model's first.
const Hyperparameter& sweptIn(const Scene& scene);
/// Whether the scene's sweep.from, sweep.to and sweep.count were meant for sweptIn(scene).
bool sweepRangeApplies(const Scene& scene);
/// Throws InputError for a range that does not suit the hyperparameter. See SweepMaker for `perDecade`.
Sweep sweepOf(const Scene& scene, SweepMaker& sweeps, Monitor& monitor, int perDecade = 0);

/// Whether the scene's lab can do either task, and its data does not settle which.
bool choosesTask(const Scene& scene);
bool classifies(const Scene& scene);
/// Whether the scene's lab trains by following a gradient.
bool needsGradient(const Scene& scene);
bool takesClassCount(const Scene& scene);
int syntheticClassCount(const Scene& scene);

int inputCount(const Scene& scene);
/// For the ends of sliders, and so quick: the rows of a large table count as independent, whatever the split.
RowUnits trainingUnitsOf(const Scene& scene);
int trainingRowCount(const Scene& scene);

/// Checks the rules across keys, and throws InputError naming the key that breaks one.
void validate(const Scene& scene);

} // namespace fitlab
