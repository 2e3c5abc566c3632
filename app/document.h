#pragma once

#include "widgets/scene_editor.h"

#include <QObject>
#include <QUndoStack>

namespace fitlab {

/// The open scene and its history. Every change is one kind of undo step: the state before, and the state after.
class Document : public QObject, public SceneEditor {
    Q_OBJECT

public:
    /// `path` is the scene's file, if it has one.
    explicit Document(Scene scene, QString path = {});

    const Scene& scene() const override { return m_scene; }
    void submit(const QString& name, const Edit& edit) override;
    void beginGesture() override;
    void endGesture() override;

    /// Opens another scene. That can be undone too, so opening never loses work.
    void replace(const QString& name, const Scene& scene, const QString& path);
    /// Opens work that is in no file.
    void restore(const QString& name, const Scene& scene);
    /// No file holds this table, so it counts as unsaved points.
    void markPasted(const std::shared_ptr<const Table>& table) { m_pasted.emplace_back(table); }
    /// What to call once the present scene has been written to `path`. Another may have been opened by then.
    std::function<void()> markerOfSave(const QString& path);

    const QString& path() const { return m_file->path; }
    bool inGesture() const { return m_gestureDepth > 0; }
    bool isModified() const { return m_scene != m_file->saved; }
    /// Whether closing would lose points that were pasted, or placed or moved by hand.
    bool hasUnsavedPoints() const;
    QUndoStack& history() { return m_history; }

signals:
    void changed();
    void saved();
    /// Another scene has been opened.
    void replaced();
    void refused(const QString& why);
    /// Drawing the data again has replaced points that were edited by hand.
    void pointsReplaced();
    /// Opening another scene has left unsaved points in the history alone.
    void pointsSetAside();
    void gestureEnded();

private:
    class Step;

    /// Where an opened scene is kept, if anywhere, and what was last there.
    struct File {
        QString path;
        Scene saved;
    };

    Scene m_scene;
    std::shared_ptr<File> m_file;
    std::vector<std::weak_ptr<const Table>> m_pasted;
    int m_gestureDepth = 0;
    int m_gestureCount = 0;
    QUndoStack m_history;
};

} // namespace fitlab
