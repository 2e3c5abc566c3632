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
    /// Blank ones are left out of the lesson.
    QStringList choices{};
    /// A place among all of `choices`.
    int answer = 0;
    std::optional<SketchRequest> sketch{};
    /// Empty for a fixed number, which is then `value`.
    QString quantity = "test_error";
    QString value{};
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
    bool isWork = false;
    QString points = "1";

    bool asksQuestion() const {
        return kind != TaskKind::None && kind != TaskKind::Goal && kind != TaskKind::Challenge;
    }
    bool hasPoints() const { return asksQuestion() || kind == TaskKind::Goal; }
    /// The scene that the task leads to: a goal's solution, or else a question's reveal.
    const std::optional<Scene>& outcome() const { return kind == TaskKind::Goal ? solution : revealed; }
    std::optional<Scene>& outcome() { return kind == TaskKind::Goal ? solution : revealed; }
    bool operator==(const StepDraft&) const = default;
};

struct LessonDraft {
    QString id = newId();
    /// The id of the lesson that this one began as a copy of, if any.
    QString originalId{};
    QString title{};
    QString summary{};
    std::vector<StepDraft> steps{};
    bool isPersonal = false;

    bool operator==(const LessonDraft&) const = default;
};

/// Gives an id to the lesson and to each step that lacks one. Throws InputError for a students' copy.
LessonDraft draftOf(const Lesson& lesson);
/// Another lesson, with an id of its own, so that students' answers to the two stay apart.
LessonDraft draftOfCopy(const Lesson& lesson);

/// A step without a task that shows the scene. It takes the controls, plots and scores of the `previous` step where
/// they suit the scene, and else has the lab's main slider.
StepDraft newStep(const Scene& scene, const StepDraft* previous);

/// Throws InputError, which names the mistake.
Step stepOf(const StepDraft& draft);
/// What keeps the draft from being a step, or nothing.
QString mistakeIn(const StepDraft& draft);
/// Throws InputError, which names the first mistake and its step.
Lesson lessonOf(const LessonDraft& draft);

/// Gives the step another scene. Its reveal and its solution make the same changes to that as they made to the old one.
/// Returns false if the reveal could not make them all.
bool replaceScene(StepDraft& draft, const Scene& scene);

} // namespace fitlab
