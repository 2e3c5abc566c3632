#pragma once

// A built-in lesson in the user's language. The lesson that is played, saved and answered stays English.

#include "core/lessons/lesson.h"
#include "core/lessons/response.h"

namespace fitlab {

QString titleOf(const Lesson& lesson);

/// A copy for showing. Any lesson but a built-in one comes back as it is.
Lesson translated(Lesson lesson);

/// What a reached goal or a played challenge said. A response holds that in English, so it is worked out again from the
/// response's scene.
QString translatedOutcome(const Step& translatedStep, const Response& response, Monitor& monitor);

} // namespace fitlab
