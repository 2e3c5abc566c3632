#pragma once

#include "app/document/file_actions.h"
#include "app/lessons/lesson_authoring.h"

#include <set>

namespace fitlab {

/// Asks, one thing at a time, about all that closing the window would lose.
class ClosingQuestions : public QObject {
public:
    ClosingQuestions(const WindowParts& parts, FileActions& files, LessonAuthoring& authoring)
        : m_parts(parts), m_files(files), m_authoring(authoring) {}

    /// False when it has asked. The answer tries to close the window again.
    bool mayClose();
    /// Whether mayClose would ask.
    bool wouldLoseWork() const;

private:
    enum class Loss { Writing, Points, PointsSetAside, Draft };

    void waitForWriting(const Answer& giveUp, const std::function<void()>& closeAgain);

    WindowParts m_parts;
    FileActions& m_files;
    LessonAuthoring& m_authoring;
    /// What the user has agreed to lose. It holds only for the attempt that an answer itself makes.
    std::set<Loss> m_agreed;
};

} // namespace fitlab
