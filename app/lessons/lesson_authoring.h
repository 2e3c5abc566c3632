#pragma once

#include "app/document/draft_copy.h"
#include "app/lessons/lesson_player.h"

namespace fitlab {

class LessonEditor;

/// The lesson that a lecturer is making: its editor, and its file. Nothing replaces an unsaved draft unasked.
class LessonAuthoring : public QObject {
    Q_OBJECT

public:
    LessonAuthoring(const WindowParts& parts, LessonPlayer& player) : m_parts(parts), m_player(player) {}

    /// Shows the editor.
    void edit();
    void editCopyOf(const Lesson& lesson);
    void addPresentScene();
    /// `then` runs once the lesson is safely written.
    void save(const std::function<void()>& then = [] {});

    /// Nothing when no work would be lost.
    std::optional<UnsavedDraft> unsavedDraft() const;
    /// Runs `replace` at once if no work would be lost, or else when the user has saved the draft or given it up.
    void askBeforeReplacingDraft(const std::function<void()>& replace);
    /// Replaces the draft without asking.
    void restore(const UnsavedDraft& draft);

signals:
    void draftChanged();

private:
    /// Where the draft is kept, if anywhere.
    struct DraftFile {
        QString path{};
        QString stamp{};
        /// The draft as it was opened, copied or last saved. Unset after a crash.
        std::optional<LessonDraft> unchanged{};
    };

    void makeEditor();
    void start(const LessonDraft& draft, DraftFile file);
    void askToOpen();
    void saveAs(const std::function<void()>& then);
    /// Calling the result writes the draft as it is now.
    std::function<void()> writerTo(const QString& path, const std::function<void()>& then);
    /// Shows the editor, and says what keeps the draft from being saved.
    bool checkBeforeSaving();
    QString suggestedPath() const;
    void announceChange();

    WindowParts m_parts;
    LessonPlayer& m_player;
    LessonEditor* m_editor = nullptr;
    /// A save that ends late still belongs to the draft that it began with.
    std::shared_ptr<DraftFile> m_file;
    /// Of the last lesson that was opened or saved.
    QDir m_folder;
};

} // namespace fitlab
