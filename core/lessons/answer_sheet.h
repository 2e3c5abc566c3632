#pragma once

#include "core/lessons/handout.h"
#include "core/lessons/response.h"

namespace fitlab {

/// What the sheet prints for one step.
struct SheetEntry {
    Response response;
    /// Sentences on answers to earlier versions of the step.
    QStringList earlierAnswers{};
};

/// The student's answers and plots, to hand in. There is one entry for each step, and `signature` says whose they are.
/// A question that was never revealed stays hidden.
Handout answerSheetOf(const Lesson& lesson, const std::vector<SheetEntry>& entries, const QString& signature,
                      Monitor& monitor);

} // namespace fitlab
