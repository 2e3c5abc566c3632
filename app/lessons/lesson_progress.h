#pragma once

#include "core/lessons/lesson.h"

namespace fitlab {

/// How far a student has come in one lesson. It is kept in the user's settings.
struct LessonProgress {
    int step = 0;
    bool finished = false;
    /// In the challenge; −1 before the first try.
    int bestScore = -1;

    static LessonProgress of(const Lesson& lesson);
    void remember(const Lesson& lesson) const;
    static void forgetAll();
};

} // namespace fitlab
