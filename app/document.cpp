#include "app/document.h"

#include "core/support/input_error.h"

namespace fitlab {

class Document::Step : public QUndoCommand {
public:
    /// Only a step that opens another scene has a path.
    Step(Document& document, const QString& name, Scene after, std::optional<QString> path)
        : QUndoCommand(name), m_document(document), m_before(document.m_scene), m_after(std::move(after)),
          m_otherPath(std::move(path)), m_gesture(document.inGesture() && !m_otherPath ? document.m_gestureCount : -1) {
    }

    void undo() override { show(m_before); }
    void redo() override { show(m_after); }
    int id() const override { return m_gesture; }

    bool mergeWith(const QUndoCommand* next) override {
        m_after = dynamic_cast<const Step&>(*next).m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    void show(const Scene& scene) {
        m_document.m_scene = scene;
        if (m_otherPath)
            std::swap(m_document.m_path, *m_otherPath);
        emit m_document.changed();
    }

    Document& m_document;
    Scene m_before;
    Scene m_after;
    std::optional<QString> m_otherPath;
    int m_gesture;
};

Document::Document(Scene scene, QString path) : m_scene(std::move(scene)), m_path(std::move(path)), m_saved(m_scene) {}

void Document::submit(const QString& name, const Edit& edit) {
    try {
        const Scene after = edited(m_scene, edit);
        const bool losesPoints =
            (m_scene.data.points && !after.data.points) || (m_scene.classes.points && !after.classes.points);
        if (after != m_scene)
            m_history.push(new Step(*this, name, after, std::nullopt));
        if (losesPoints)
            emit pointsReplaced();
    } catch (const InputError& error) {
        emit refused(error.what());
    }
}

void Document::beginGesture() {
    ++m_gestureDepth;
    ++m_gestureCount;
}

void Document::endGesture() {
    m_gestureDepth = std::max(0, m_gestureDepth - 1);
    ++m_gestureCount;
    emit gestureEnded();
}

void Document::replace(const QString& name, const Scene& scene, const QString& path) {
    m_saved = scene;
    if (scene != m_scene || path != m_path)
        m_history.push(new Step(*this, name, scene, path));
    emit replaced();
}

void Document::restore(const QString& name, const Scene& scene) {
    replace(name, scene, {});
    markPasted(scene.data.table);
    markSaved({}, {});
}

void Document::markSaved(const Scene& savedScene, const QString& path) {
    m_saved = savedScene;
    m_path = path;
    emit saved();
}

bool Document::hasUnsavedPoints() const {
    const DataOptions& data = m_scene.data;
    const bool tableWasEdited = data.table && (!data.table->rowIds.empty() || data.table == m_pasted);
    const auto& painted = m_scene.classes.points;
    return (painted && painted != m_saved.classes.points) || (data.points && data.points != m_saved.data.points) ||
           (tableWasEdited && data.table != m_saved.data.table);
}

} // namespace fitlab
