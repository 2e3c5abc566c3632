#pragma once

// A lesson may be corrected after students have answered it. These tell which step was which, and what really changed.

#include "core/lessons/lesson.h"

namespace fitlab {

enum class StepKind { Reading, Choice, Sketch, Number, Words, Goal, Challenge };

/// What a step asked at one time: enough to recognize it, without its data.
struct StepVersion {
    QString id;
    StepKind kind = StepKind::Reading;
    QString text{};
    QStringList choices{};
    int rightChoice = 0;
    /// A digest of the step's scenes, and of the quantity, curve or goal that it asks for.
    QString setup{};

    bool operator==(const StepVersion&) const = default;
};

std::vector<StepVersion> versionsOf(const Lesson& lesson);

/// Whether an answer to one answers the other: their setups agree, and their words differ by typos. Where the setup
/// decides what is right, and not the words, half of those may have changed.
bool askTheSame(const StepVersion& before, const StepVersion& now);

/// For each choice of `before`, its place in `now`. Choices may be reordered and their typos corrected, and the right
/// one may be reworded. Nothing if they differ by more.
std::optional<std::vector<int>> placesOfChoices(const StepVersion& before, const StepVersion& now);

/// For each step of `now`, the place of the step of `before` that it continues, if any. The evidence is, in this order:
/// the id, the same question, similar words, and the place between steps that are matched.
std::vector<std::optional<int>> matchSteps(const std::vector<StepVersion>& before, const std::vector<StepVersion>& now);

/// The share of the steps of `before` that `now` still has, by their ids or with small corrections.
double shareOfStepsKept(const std::vector<StepVersion>& before, const std::vector<StepVersion>& now);

} // namespace fitlab
