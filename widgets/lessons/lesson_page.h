#pragma once

#include <QStringList>

#include <optional>

namespace fitlab {

/// What is shown of one step.
struct LessonPage {
    enum class Mood { Plain, Right, Wrong };
    enum class Box { None, Number, Words };

    QString title;
    int step = 0;
    int stepCount = 0;
    QString text{};
    int doneCount = 0;
    /// In homework: whose it is, and a line under the answer.
    QString student{};
    QString remark{};
    QStringList choices{};
    int chosen = -1;
    /// Set once it is revealed.
    std::optional<int> answer{};
    /// Where an answer is typed, what it holds, and what stands under it: a problem if there is one, or else a note.
    Box box = Box::None;
    QString typed{};
    QString note{};
    QString problem{};
    /// Answers to earlier versions of the step, and from other windows.
    QString otherAnswers{};
    bool isRevealed = false;
    Mood mood = Mood::Plain;
    QString feedbackTitle{};
    QString feedback{};
    /// The labels of the step's own button, which is hidden without one, and of the button that goes on.
    QString action{};
    QString next{};
};

} // namespace fitlab
