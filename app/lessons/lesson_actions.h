#pragma once

#include "app/lessons/handing_in.h"
#include "app/lessons/lesson_authoring.h"
#include "app/lessons/lesson_printing.h"

namespace fitlab {

/// The Lessons and Teach menus.
class LessonActions : public QObject {
public:
    explicit LessonActions(const WindowParts& parts);

    /// A button that leads to the first lesson. Null for a user who has dismissed it, or has played a lesson.
    QWidget* makeInvitation();
    /// `menu` gets a student's commands, and `teaching` an author's.
    void fillMenus(QMenu* menu, QMenu* teaching);
    /// A lesson, or a hand-in to go on with.
    void open(const QString& path);

    LessonPlayer& player() { return m_player; }
    LessonAuthoring& authoring() { return m_authoring; }

private:
    void addAuthorsCommands(QMenu* menu);
    void offerNext();
    void saveAnswers();
    void askToForget();

    WindowParts m_parts;
    LessonPlayer m_player;
    LessonAuthoring m_authoring;
    LessonPrinting m_printing;
    HandingIn m_handingIn;
};

} // namespace fitlab
