#pragma once

// What a student may change in a task of homework. The window and the marking go by the same rule, so that whatever can
// be done in the one is accepted by the other.

#include "core/lessons/lesson.h"
#include "core/scene/edits.h"

namespace fitlab {

/// The keys of the step's controls. Where it names none: those of the model and the lab, and for a question also those
/// of the data.
QStringList controlsInHomework(const Step& step);

/// True if the step says so or locks x, or if its solution, or the reveal that is to be worked out, has other points.
bool mayEditPoints(const Step& step);

/// The scene as the step's controls would have made it. Throws InputError, which names the change, if it differs from
/// the step's own in any other setting but those that only choose what is drawn.
Scene allowedScene(const Step& step, const Scene& scene);

/// As `edited`, but throws InputError for an edit that the step does not allow.
Scene editedWithin(const Step& step, const Scene& before, const Edit& edit);

} // namespace fitlab
