#pragma once

#include "app/lessons/lesson_player.h"

namespace fitlab {

class LessonEditor;

/// The lesson that a lecturer is making: its editor, and its file.
class LessonAuthoring : public QObject {
    Q_OBJECT

public:
    LessonAuthoring(const WindowParts& parts, LessonPlayer& player) : m_parts(parts), m_player(player) {}

    /// Opens the editor, on this lesson if one is given.
    void edit(const std::optional<Lesson>& lesson = {});
    void addPresentScene();
    /// `then` runs once the lesson is safely written.
    void askToSave(const std::function<void()>& then = {});

    /// Null when no work would be lost.
    const Lesson* unsavedDraft() const;

signals:
    void draftChanged();

private:
    WindowParts m_parts;
    LessonPlayer& m_player;
    LessonEditor* m_editor = nullptr;
    Lesson m_saved;
    QString m_path = "lesson.fitlesson";
};

} // namespace fitlab
