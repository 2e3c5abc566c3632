#pragma once

#include "app/document/history.h"
#include "widgets/controls/scene_editor.h"

#include <QObject>

namespace fitlab {

/// The open scene and its history. Opening is a step like any other, so it never loses work.
class Document : public QObject, public SceneEditor {
    Q_OBJECT

public:
    /// `path` is the scene's file, if it has one.
    explicit Document(const Scene& scene, const QString& path = {});

    const Scene& scene() const override { return present().scene; }
    void submit(const QString& name, const Edit& edit) override;
    void beginGesture() override;
    void endGesture() override;
    /// What an edit makes of a scene. It may throw InputError to refuse the edit.
    using Editing = std::function<Scene(const Scene&, const Edit&)>;
    void setEditing(Editing editing) { m_editing = std::move(editing); }
    void undo();
    void redo();

    /// Opens another scene. One from a file comes with that file's path and stamp.
    void replace(const QString& name, const Scene& scene, const QString& path = {}, const QString& stamp = {});
    /// Opens work that its file does not hold.
    void restore(const Scene& scene, const QString& path, const QString& stamp);
    void openTable(const std::shared_ptr<const Table>& table, bool pasted);
    /// Takes up an earlier revision again, as a new step.
    void returnTo(const QString& name, Revision revision);
    /// The present points need not be kept when another scene is opened.
    void markDisposable() { m_history.present().isDisposable = true; }
    /// The file's revision need not be the present one any more.
    void markSaved(SceneFile& file, const SceneFile& written);

    const History& history() const { return m_history; }
    const Revision& present() const { return m_history.present(); }
    const QString& path() const { return present().file->path; }
    bool inGesture() const { return m_gestureDepth > 0; }

signals:
    /// Comes before `changed` when the change is no edit: something was opened, undone or redone.
    void jumped();
    void changed();
    void saved();
    void refused(const QString& why);
    /// An edit has replaced points that were typed, pasted or edited by hand.
    void pointsReplaced();
    /// Opening something else has left unsaved points behind.
    void pointsSetAside();
    void gestureEnded();

private:
    void announceJump();

    History m_history;
    Editing m_editing = edited;
    int m_openings = 0;
    int m_replacements = 0;
    int m_gestureDepth = 0;
    /// The present revision was made by the gesture that goes on, whose next edit takes its place.
    bool m_isProvisional = false;
};

} // namespace fitlab
