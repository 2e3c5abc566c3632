#pragma once

#include "core/lessons/step_version.h"

#include <QJsonObject>

namespace fitlab {

/// A Response as it is stored, with the question that it was given to.
struct StoredAnswer {
    StepVersion asked;
    QString given{};
    /// Empty, or changes to the step's scene.
    QJsonObject scene{};
    bool sawOutcome = false;
    bool knewOutcome = false;
    bool isDraft = false;

    bool isAnswered() const { return !given.isEmpty() || !scene.isEmpty(); }
    bool operator==(const StoredAnswer&) const = default;
};

struct StepRecord {
    StepVersion version;
    /// Set for a step that has no answer to show that it is done.
    bool isPassed = false;
    /// Oldest first. An answer is replaced only by one to the same question, from a window that has shown it.
    std::vector<StoredAnswer> answers{};

    /// The newest answer to the question as it is now, if any.
    const StoredAnswer* answer() const;
    /// Puts this one in its place.
    void setAnswer(const StoredAnswer& newer);
    bool isDone() const;

    bool operator==(const StepRecord&) const = default;
};

/// All that a student has done in one lesson.
struct ProgressRecord {
    /// The lesson as it was last played. The id and the path may be empty.
    QString lessonId;
    QString title;
    QString path;
    std::vector<StepRecord> steps{};
    /// Answered steps that the lesson has lost. They are kept in case they come back.
    std::vector<StepRecord> removedSteps{};
    int place = 0;
    /// In the challenge; −1 before the first try.
    int bestScore = -1;
    /// In homework, the studentKey of the one whose record it is. It only chooses the file, and is not stored.
    QString student{};

    std::vector<StepVersion> versions() const;

    bool operator==(const ProgressRecord&) const = default;
};

ProgressRecord blankRecordOf(const Lesson& lesson, const QString& path);

/// The `blank` record of a lesson, with all that `earlier` holds for this or another version of it.
ProgressRecord carriedOver(const ProgressRecord& earlier, ProgressRecord blank);

/// A three-way merge: `theirs`, with the changes that led from `base` to `mine`. All three have the same steps. Where
/// both have changed an answer, both are kept, and mine counts.
ProgressRecord merged(const ProgressRecord& base, const ProgressRecord& mine, ProgressRecord theirs);

} // namespace fitlab
