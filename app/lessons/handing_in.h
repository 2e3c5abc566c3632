#pragma once

#include "app/lessons/lesson_player.h"

namespace fitlab {

class HandInFile;

/// A student's .fitanswers file: writing it, and going on from it.
class HandingIn : public QObject {
public:
    HandingIn(const WindowParts& parts, LessonPlayer& player) : m_parts(parts), m_player(player) {}

    /// For the homework that is being played. It says first if a step has no answer.
    void askToHandIn();
    /// Plays the file's lesson with its answers. It asks for the lesson, unless that is open or in the file.
    void open(const QString& path);

private:
    void askToSave(const Lesson& lesson, const std::vector<Response>& responses);
    void askForLessonOf(const HandInFile& file);
    void resume(const Lesson& lesson, const std::vector<Response>& responses);

    WindowParts m_parts;
    LessonPlayer& m_player;
};

} // namespace fitlab
