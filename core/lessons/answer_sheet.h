#pragma once

#include "core/lessons/handout.h"

namespace fitlab {

inline constexpr int maxAnswerLength = 5000;

/// What a student did in one step.
struct Response {
    /// A choice's text, a number as it was typed, free text, or the words with which a goal or the challenge ended.
    QString given;
    /// Set where the student made the plot: by a sketch, or with the controls.
    std::optional<Scene> scene;
    bool sawOutcome = false;
    /// The student came back and answered after the reveal.
    bool knewOutcome = false;

    bool isAnswered() const { return !given.isEmpty() || scene; }
    bool operator==(const Response&) const = default;
};

/// The student's answers and plots, to hand in. There is one response for each step, and `signature` says whose they
/// are. A question that was never revealed stays hidden.
Handout answerSheetOf(const Lesson& lesson, const std::vector<Response>& responses, const QString& signature,
                      Monitor& monitor);

} // namespace fitlab
