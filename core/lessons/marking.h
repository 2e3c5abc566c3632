#pragma once

// Marks follow from the lesson, the student's id and their answers alone.

#include "core/lessons/response.h"

#include <QDateTime>

namespace fitlab {

/// One student's answers, put to the steps of a lesson.
struct HandIn {
    QString student;
    /// One for each step.
    std::vector<Response> responses;
    /// Sentences for whoever marks it.
    QStringList notes{};
    QString file{};
    QDateTime saved{};
};

struct Mark {
    /// `Listed` is an answer that is left to a person: free text, a sketch, or one whose result cannot be computed.
    enum class Outcome { Unanswered, Right, Wrong, Listed };

    Outcome outcome = Outcome::Unanswered;
    /// The right number for this student, in a question that takes one.
    double expected = undefined;
    /// Why it is not right, where that is more than a wrong answer.
    QString note{};
};

struct MarkedHandIn {
    HandIn handIn;
    /// One for each step.
    std::vector<Mark> marks{};
    double total = 0;

    /// Those of the hand-in and of its marks.
    QStringList notes() const;
};

struct ClassMarks {
    Lesson lesson;
    /// In the order of the students' ids.
    std::vector<MarkedHandIn> students{};
    /// A sentence for each file that was not marked.
    QStringList refused{};

    int count(int step, Mark::Outcome outcome) const;
    double meanTotal() const;
};

/// Sentences on how many were marked, their mean, and how many files and students need a look.
QString summaryOf(const ClassMarks& marks);

/// Whether Fitlab marks the step: it has choices, a number or a goal.
bool isJudged(const Step& step);
/// The most that the judged steps can give.
double judgedPoints(const Lesson& lesson);

/// Computes no more than the step's number or goal needs.
Mark markOf(const Step& step, const Response& response, Monitor& monitor);

/// Of a student's hand-ins, only the last saved is marked. Throws InputError for a students' copy.
ClassMarks markClass(const Lesson& lesson, std::vector<HandIn> handIns, Monitor& monitor);

} // namespace fitlab
