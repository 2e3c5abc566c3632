#pragma once

// The .fitanswers file that a student hands in. It holds answers, and no verdict.

#include "core/lessons/marking.h"

#include <QJsonObject>

namespace fitlab {

inline constexpr int handInFormat = 1;
inline constexpr qint64 maxHandInBytes = qint64{16} << 20;

bool isHandInPath(const QString& path);

/// `lesson` is as forStudent gives it, and there is a response for each of its steps. A small students' copy goes
/// along, so that the file alone is enough to go on. Throws InputError past the limit on size.
QByteArray handInToJson(const Lesson& lesson, const std::vector<Response>& responses, const QDateTime& saved);

/// What each step of a lesson is known by in a hand-in, apart from its id. It is the same for the lesson, its students'
/// copy and each student's version.
struct StepDigests {
    explicit StepDigests(const Lesson& lesson);

    QStringList wordings;
    QStringList setups;
};

/// A hand-in that has not been put to a lesson yet. All that reads it throws InputError, which names the file.
class HandInFile {
public:
    HandInFile(const QByteArray& json, const QString& name);
    /// `name` is what messages call it.
    static HandInFile read(const QString& path, const QString& name);

    const QString& student() const { return m_student; }
    QString title() const { return m_object["title"].toString(); }
    /// The students' copy that went along, if any.
    std::optional<Lesson> lesson() const;
    /// Whether its answers are to this lesson, or to another version of it.
    bool answers(const Lesson& lesson) const;
    /// Its answers, each with the step that it was given to. Throws if they are for another lesson.
    HandIn answersTo(const Lesson& lesson, const StepDigests& digests) const;

private:
    QString m_name;
    QJsonObject m_object;
    QString m_student;
};

} // namespace fitlab
