#include "app/lessons/lesson_authoring.h"

#include "app/document/file_dialogs.h"
#include "core/formats/lesson_file.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/lessons/lesson_editor.h"

#include <QFileInfo>

namespace fitlab {

void LessonAuthoring::edit(const std::optional<Lesson>& lesson) {
    if (!m_editor) {
        m_editor = new LessonEditor(m_parts.document, m_parts.window);
        connect(m_editor, &LessonEditor::edited, this, &LessonAuthoring::draftChanged);
        connect(m_editor, &LessonEditor::saveRequested, this, [this] { askToSave(); });
        connect(m_editor, &LessonEditor::sceneRequested, this,
                [this](const Scene& scene) { m_parts.document.replace(Tr::tr("showing a step"), scene); });
        connect(m_editor, &LessonEditor::playRequested, this, [this](int step) {
            m_player.play(m_editor->lesson(), step);
            m_parts.window->activateWindow();
        });
    }
    if (lesson && *lesson != m_editor->lesson())
        m_editor->setLesson(*lesson);
    m_editor->show();
    m_editor->raise();
    m_editor->activateWindow();
}

void LessonAuthoring::addPresentScene() {
    edit();
    m_editor->addPresentScene();
}

const Lesson* LessonAuthoring::unsavedDraft() const {
    return m_editor && !m_editor->lesson().steps.empty() && m_editor->lesson() != m_saved ? &m_editor->lesson()
                                                                                          : nullptr;
}

void LessonAuthoring::askToSave(const std::function<void()>& then) {
    askForFileToSave(m_editor, Tr::tr("Save the lesson"), {"fitlesson"}, m_path, [this, then](const QString& path) {
        m_editor->showStatus(Tr::tr("Not saved"));
        m_parts.jobs.startWriting(Tr::tr("Saving…"), [this, then, path, lesson = m_editor->lesson()](Monitor& monitor) {
            withContext(Tr::tr("Cannot save to %1").arg(path), [&] { requireAnswerable(lesson, monitor); });
            saveLesson(lesson, path);
            return [=, this] {
                m_saved = lesson;
                m_path = path;
                rememberRecentFile(path);
                m_editor->showStatus(Tr::tr("Saved %1").arg(QFileInfo(path).fileName()));
                emit draftChanged();
                if (then)
                    then();
            };
        });
    });
}

} // namespace fitlab
