#pragma once

#include "core/lessons/lesson.h"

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
    /// It was chosen, typed or drawn, but Reveal or Done has not been pressed on it.
    bool isDraft = false;

    bool isAnswered() const { return !given.isEmpty() || scene; }
    bool isSubmitted() const { return isAnswered() && !isDraft; }
    bool operator==(const Response&) const = default;
};

/// The response once the student has `entered` an answer to the step's question, as a draft or for good. Saying the
/// same again changes nothing, and only a written answer gives way to a draft.
Response afterAnswering(const Step& step, Response response, const Response& entered);

} // namespace fitlab
