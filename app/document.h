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
    void markPasted(std::shared_ptr<const Table> table) { m_pasted = std::move(table); }
    void markSaved(const Scene& saved, const QString& path);

    const QString& path() const { return m_path; }
    bool inGesture() const { return m_gestureDepth > 0; }
    bool isModified() const { return m_scene != m_saved; }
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
    void gestureEnded();

private:
    class Step;

    Scene m_scene;
    QString m_path;
    Scene m_saved;
    std::shared_ptr<const Table> m_pasted;
    int m_gestureDepth = 0;
    int m_gestureCount = 0;
    QUndoStack m_history;
};

} // namespace fitlab
