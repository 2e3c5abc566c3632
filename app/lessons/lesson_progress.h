#pragma once

#include "core/lessons/answer_sheet.h"

#include <set>

namespace fitlab {

/// How far a student has come in one lesson. It is kept in the user's settings.
struct LessonProgress {
    int step = 0;
    /// The steps that were read, answered or solved, and not skipped.
    std::set<int> done;
    /// In the challenge; −1 before the first try.
    int bestScore = -1;

    std::optional<int> firstStepLeft(const Lesson& lesson) const;

    static LessonProgress of(const Lesson& lesson);
    void remember(const Lesson& lesson) const;
    static bool existsForAny();
    static void forgetAll();
};

/// What the student did in a step is kept with the progress, and is dropped if the step's text is changed.
Response responseTo(const Lesson& lesson, int index);
void rememberResponse(const Lesson& lesson, int index, const Response& response);

} // namespace fitlab
