#pragma once

#include "core/lessons/lesson.h"
#include "core/support/monitor.h"

namespace fitlab {

Facts factsOf(const Scene& scene, Monitor& monitor);

/// What a question's reveal shows: its scene, with the student's sketch kept.
Scene revealedScene(const Question& question, const PointList& sketch);

/// The question's explanation, with the numbers of its own two scenes.
QString explanationOf(const Step& step, Monitor& monitor);

} // namespace fitlab
