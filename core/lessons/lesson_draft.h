#pragma once

// A lesson as its author has typed it, mistakes included.

#include "core/lessons/lesson.h"

namespace fitlab {

enum class TaskKind { None, Choice, Sketch, Number, FreeText, Goal, Challenge };

/// It has the fields of every kind of task, so that trying another kind loses none of them.
struct StepDraft {
    /// Without its task.
    Step step;
    TaskKind kind = TaskKind::None;
    /// Blank ones do not count.
    QStringList choices{};
    int answer = 0;
    std::optional<SketchRequest> sketch{};
    QString quantity = "test_error";
    QString tolerance = "10%";
    QString explanation{};
    /// Unset for a question that reveals the step's own scene.
    std::optional<Scene> revealed{};
    std::vector<Claim> proof{};
    /// Comparisons, separated by semicolons.
    QString reach{};
    QString hint{};
    QString success{};
    std::optional<Scene> solution{};

    bool asksQuestion() const {
        return kind != TaskKind::None && kind != TaskKind::Goal && kind != TaskKind::Challenge;
    }
    bool operator==(const StepDraft&) const = default;
};

struct LessonDraft {
    QString id = newId();
    /// The id of the lesson that this one began as a copy of, if any.
    QString originalId{};
    QString title{};
    QString summary{};
    std::vector<StepDraft> steps{};

    bool operator==(const LessonDraft&) const = default;
};

/// Gives an id to the lesson and to each step that lacks one.
LessonDraft draftOf(const Lesson& lesson);
/// Another lesson, with an id of its own, so that students' answers to the two stay apart.
LessonDraft draftOfCopy(const Lesson& lesson);

/// What keeps the draft from being a step, or nothing.
QString mistakeIn(const StepDraft& draft);
/// Throws InputError, which names the first mistake and its step.
Lesson lessonOf(const LessonDraft& draft);

/// Gives the step another scene. Its reveal and its solution make the same changes to that as they made to the old one.
/// Returns false if the reveal could not make them all.
bool replaceScene(StepDraft& draft, const Scene& scene);

} // namespace fitlab
