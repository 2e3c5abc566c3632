#pragma once

#include "core/lessons/lesson.h"

namespace fitlab {

inline constexpr int lessonFormat = 2;

/// Throws InputError, which names `source` and the step.
Lesson lessonFromJson(const QByteArray& json, const QString& source);
/// In the oldest format that holds the lesson, so that students need not have the newest Fitlab.
QByteArray lessonToJson(const Lesson& lesson);

bool isLessonPath(const QString& path);
/// Writes the file whole or not at all. Refuses a lesson that would not open again.
void saveLesson(const Lesson& lesson, const QString& path);

/// Each is a file resources/lessons/NN-id.fitlesson, and NN gives the order.
struct BuiltInLesson {
    QString id;
    Lesson lesson;
};

const std::vector<BuiltInLesson>& builtInLessons();

/// A built-in lesson, or the one in a file. Throws InputError.
Lesson lessonNamed(const QString& idOrPath);

} // namespace fitlab
