#pragma once

#include "core/lessons/lesson.h"

#include <QJsonObject>

namespace fitlab {

inline constexpr int lessonFormat = 3;

/// Throws InputError, which names `source` and the step.
Lesson lessonFromJson(const QByteArray& json, const QString& source);
/// In the oldest format that holds the lesson, so that students need not have the newest Fitlab. A student's
/// homework is written as it was set.
QByteArray lessonToJson(const Lesson& played);

/// What sceneFromObject turns into `scene` on the base of `before`. A table that they share is not written again.
QJsonObject sceneAfter(const Scene& before, Scene scene);

bool isLessonPath(const QString& path);
/// Writes the file, with only the data that it shows, whole or not at all. Refuses a lesson that would not open again.
void saveLesson(const Lesson& lesson, const QString& path);
/// The same for the lesson without its key, which never replaces a lesson that has one. Returns reviewHomework's
/// warnings.
QStringList saveStudentsCopy(const Lesson& lesson, const QString& path, Monitor& monitor);

/// Each is a file resources/lessons/NN-id.fitlesson, and NN gives the order.
struct BuiltInLesson {
    QString id;
    Lesson lesson;
};

const std::vector<BuiltInLesson>& builtInLessons();

/// A built-in lesson, or the one in a file or a link. Throws InputError.
Lesson lessonNamed(const QString& idOrPath);

} // namespace fitlab
