#pragma once

#include "core/lessons/answer_sheet.h"
#include "core/lessons/progress_record.h"

namespace fitlab {

/// What a student has done in one lesson. Changes stay in memory until `sync` writes them.
class LessonProgress {
public:
    /// Blank, and never read from or written to the student's record.
    static LessonProgress temporary(const Lesson& lesson);
    /// `path` is the lesson's file, if it has one. It helps to recognize a lesson without an id.
    static LessonProgress ofStudent(const Lesson& lesson, const QString& path = {});

    const Lesson& lesson() const { return m_lesson; }
    bool isStudents() const { return !m_file.isEmpty(); }
    bool hasSameRecordAs(const LessonProgress& other) const;

    /// The step where the student left off.
    int place() const { return m_record.place; }
    void setPlace(int index) { m_record.place = index; }
    /// Whether the step was read, answered or solved, and not skipped.
    bool isDone(int index) const { return m_record.steps[index].isDone(); }
    void markRead(int index) { m_record.steps[index].isPassed = true; }
    int doneCount() const;
    std::optional<int> firstStepLeft() const;
    /// In the challenge; −1 before the first try.
    int bestScore() const { return m_record.bestScore; }
    void addScore(int score) { m_record.bestScore = std::max(m_record.bestScore, score); }

    Response responseTo(int index) const;
    void setResponse(int index, const Response& response);
    /// A sentence for each answer to an earlier version of the step.
    QStringList earlierAnswersTo(int index) const;
    /// A sentence for each answer that another window gave at the same time.
    QStringList rivalAnswersTo(int index) const;

    bool hasUnsavedChanges() const { return isStudents() && m_record != m_saved; }
    /// Merges the changes with those of other windows, and writes them. When it throws, they are still in memory.
    void sync();
    /// Throws as writeFile does.
    void forget();

private:
    LessonProgress(const Lesson& lesson, const QString& path);

    Lesson m_lesson;
    ProgressRecord m_blank;
    /// As it was last read or written.
    ProgressRecord m_saved;
    ProgressRecord m_record;
    QString m_file;
};

} // namespace fitlab
