#pragma once

// What an author should know of a task before it is set. It is found by marking the author's own answer.

#include "core/lessons/lesson.h"

namespace fitlab {

struct StepReview {
    /// Sentences on the answer, or on whether the solution reaches the goal.
    QStringList findings{};
    /// Sentences on what would be unfair to students.
    QStringList warnings{};
};

/// A personal step is also tried on the data of some sample students.
StepReview reviewOf(const Step& step, bool isPersonal, Monitor& monitor);

/// The warnings of all steps, and of those that start from an earlier answer. Throws InputError for a goal whose
/// solution no student could hand in.
QStringList reviewHomework(const Lesson& lesson, Monitor& monitor);

} // namespace fitlab
