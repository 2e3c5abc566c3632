#pragma once

#include "app/document/draft_copy.h"
#include "app/lessons/lesson_player.h"

#include <QPointer>

namespace fitlab {

class LessonEditor;

/// The lesson that a lecturer is making: its editor, and its file. Nothing replaces an unsaved draft unasked.
class LessonAuthoring : public QObject {
    Q_OBJECT

public:
    LessonAuthoring(const WindowParts& parts, LessonPlayer& player);

    /// Where the editor goes once it is opened: beside the plots, and under them. The window places and shows both.
    QWidget* columnPlace() const { return m_columnPlace; }
    QWidget* barPlace() const { return m_barPlace; }
    /// The editor is open, and no lesson is being played in its place.
    bool isEditing() const { return m_isOpen && !m_player.lesson(); }
    /// A lesson is being played from a file that has its key.
    bool playsEditableFile() const;

    /// Leaves any lesson that is being played, and shows the editor.
    void edit();
    void askToOpen();
    /// Opens the file that is being played, at the same step.
    void editPlayedFile();
    void editCopyOf(const Lesson& lesson);
    /// Adds it to the lesson that is being played if that can be edited, and else to the draft.
    void addPresentScene();
    /// These two are for the lesson that is being played, or else the draft.
    void askToSaveStudentsCopy();
    void showMarking();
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
    void editingChanged();

private:
    /// Where the draft is kept, if anywhere.
    struct DraftFile {
        QString path{};
        QString stamp{};
        /// The draft as it was opened, copied or last saved. Unset after a crash.
        std::optional<LessonDraft> unchanged{};
    };

    void makeEditor();
    void fillEditorMenu(QMenu& menu);
    void start(const LessonDraft& draft, DraftFile file, int row = 0);
    /// `then` runs once the file has become the draft.
    void openFile(const QString& path, int row, const std::function<void()>& then = [] {});
    void tryOut(bool withoutKey);
    void followPlayer();
    /// Shows only the plots and scores of the present step.
    void stageStep();
    void saveAs(const std::function<void()>& then);
    /// Calling the result writes the draft as it is now.
    std::function<void()> writerTo(const QString& path, const std::function<void()>& then);
    /// Shows the editor, and says what keeps the draft from being saved.
    bool checkBeforeSaving();
    QString suggestedPath() const;
    void announceChange();

    WindowParts m_parts;
    LessonPlayer& m_player;
    QWidget* m_columnPlace;
    QWidget* m_barPlace;
    LessonEditor* m_editor = nullptr;
    bool m_isOpen = false;
    /// It stands while the draft is being tried.
    QPointer<QWidget> m_trialNotice;
    bool m_isTrying = false;
    /// A save that ends late still belongs to the draft that it began with.
    std::shared_ptr<DraftFile> m_file;
    /// Of the last lesson that was opened or saved.
    QDir m_folder;
};

} // namespace fitlab
