#include "app/document.h"

#include "core/support/input_error.h"

namespace fitlab {

class Document::Step : public QUndoCommand {
public:
    /// Only a step that opens another scene has a file.
    Step(Document& document, const QString& name, Scene after, std::shared_ptr<File> file)
        : QUndoCommand(name), m_document(document), m_before(document.m_scene), m_after(std::move(after)),
          m_otherFile(std::move(file)), m_gesture(document.inGesture() && !m_otherFile ? document.m_gestureCount : -1) {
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
        if (m_otherFile)
            std::swap(m_document.m_file, m_otherFile);
        emit m_document.changed();
    }

    Document& m_document;
    Scene m_before;
    Scene m_after;
    std::shared_ptr<File> m_otherFile;
    int m_gesture;
};

Document::Document(Scene scene, QString path)
    : m_scene(std::move(scene)), m_file(std::make_shared<File>(File{std::move(path), m_scene})) {}

void Document::submit(const QString& name, const Edit& edit) {
    try {
        const Scene after = edited(m_scene, edit);
        const bool losesPoints =
            (m_scene.data.points && !after.data.points) || (m_scene.classes.points && !after.classes.points);
        if (after != m_scene)
            m_history.push(new Step(*this, name, after, nullptr));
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
    const bool setsPointsAside = hasUnsavedPoints() && scene != m_scene;
    if (scene != m_scene || path != m_file->path)
        m_history.push(new Step(*this, name, scene, std::make_shared<File>(File{path, scene})));
    else
        m_file->saved = scene;
    emit replaced();
    if (setsPointsAside)
        emit pointsSetAside();
}

void Document::restore(const QString& name, const Scene& scene) {
    replace(name, scene, {});
    markPasted(scene.data.table);
    m_file->saved = {};
    emit saved();
}

std::function<void()> Document::markerOfSave(const QString& path) {
    return [this, file = m_file, written = File{path, m_scene}] {
        *file = written;
        emit saved();
    };
}

bool Document::hasUnsavedPoints() const {
    const DataOptions& data = m_scene.data;
    const Scene& kept = m_file->saved;
    const auto isPresentTable = [&data](const std::weak_ptr<const Table>& table) { return table.lock() == data.table; };
    const bool tableWasEdited =
        data.table && (!data.table->rowIds.empty() || std::ranges::any_of(m_pasted, isPresentTable));
    const auto& painted = m_scene.classes.points;
    return (painted && painted != kept.classes.points) || (data.points && data.points != kept.data.points) ||
           (tableWasEdited && data.table != kept.data.table);
}

} // namespace fitlab
