#pragma once

// What follows from several parameters together.

#include "core/scene/scene.h"

namespace fitlab {

Interval degreeRange(const Model& model);
/// The positive values that λ may take.
Interval lambdaRange(const Model& model);
/// Why this combination of basis, loss and penalty is not offered, or nothing when it is.
QString objectionTo(const Model& model);

bool canSweep(const Model& model, Swept over);
/// What the scene's error curves vary: the one asked for if the model has it, and else its degree or γ.
Swept sweptIn(const Scene& scene);
/// Whether the scene's sweep.from, sweep.to and sweep.count were meant for sweptIn(scene).
bool sweepBoundsApply(const Scene& scene);
/// Whether the values are whole numbers, as opposed to steps in the logarithm.
bool isCounted(Swept over);
Interval sweepLimits(const Model& model, Swept over);
/// The parameter that holds the value.
QString sweptKey(Swept over);
double sweptValue(const Model& model, Swept over);
Model withSweptValue(Model model, Swept over, double value);

/// Whether the scene's lab can do either task, and its data does not settle which.
bool choosesTask(const Scene& scene);
bool classifies(const Scene& scene);
/// Whether the scene's lab trains by following a gradient.
bool needsGradient(const Scene& scene);
bool takesClassCount(const Scene& scene);
int syntheticClassCount(const Scene& scene);
QString syntheticClassName(int index);

/// Whether the model is given the second, hidden input of synthetic data.
bool seesHiddenInput(const DataOptions& data);
int inputCount(const Scene& scene);
/// How many of a table's rows are held out for testing.
int testRowCount(const Table& table, double testFraction);
int trainingRowCount(const Scene& scene);
/// How many fits one round of validation makes.
int foldCount(const Scene& scene);

/// Checks the rules across keys, and throws InputError naming the key that breaks one.
void validate(const Scene& scene);

} // namespace fitlab
