#include "app/document/document.h"

#include "core/formats/files.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

namespace fitlab {

Document::Document(const Scene& scene, const QString& path)
    : m_history({{}, scene, std::make_shared<SceneFile>(SceneFile{path, fileStamp(path), scene})}) {}

void Document::submit(const QString& name, const Edit& edit) {
    try {
        Revision after = present();
        after.scene = m_editing(scene(), edit);
        if (after.scene == scene())
            return;
        const bool losesUnsaved = present().losesPointsTo(after.scene);
        const bool losesPoints = losesUnsaved || (scene().data.points && !after.scene.data.points) ||
                                 (scene().classes.points && !after.scene.classes.points);
        if (losesUnsaved)
            after.replacement = ++m_replacements;
        after.isDisposable = false;
        if (m_isProvisional)
            m_history.takeBack();
        else
            after.name = name;
        // A gesture that is back where it began leaves no step.
        const bool isStep = after.scene != scene();
        if (isStep)
            m_history.push(std::move(after));
        m_isProvisional = isStep && inGesture();
        emit changed();
        if (losesPoints)
            emit pointsReplaced();
    } catch (const InputError& error) {
        emit refused(error.what());
    }
}

void Document::beginGesture() {
    ++m_gestureDepth;
    m_isProvisional = false;
}

void Document::endGesture() {
    m_gestureDepth = std::max(0, m_gestureDepth - 1);
    m_isProvisional = false;
    emit gestureEnded();
}

void Document::undo() {
    m_history.undo();
    announceJump();
}

void Document::redo() {
    m_history.redo();
    announceJump();
}

void Document::replace(const QString& name, const Scene& scene, const QString& path, const QString& stamp) {
    returnTo(name, {{}, scene, std::make_shared<SceneFile>(SceneFile{path, stamp, scene}), ++m_openings});
}

void Document::restore(const Scene& scene, const QString& path, const QString& stamp) {
    returnTo(Tr::tr("restoring your work"),
             {{}, scene, std::make_shared<SceneFile>(SceneFile{path, stamp, {}}), ++m_openings, 0, true});
}

void Document::openTable(const std::shared_ptr<const Table>& table, bool pasted) {
    try {
        returnTo(Tr::tr("opening %1").arg(table->name),
                 {{},
                  edited(scene(), [&table](Scene& changing) { useTable(changing, table); }),
                  present().file,
                  ++m_openings,
                  0,
                  pasted});
    } catch (const InputError& error) {
        emit refused(error.what());
    }
}

void Document::returnTo(const QString& name, Revision revision) {
    const bool setsPointsAside = present().hasUnsavedPoints() && !present().isDisposable;
    revision.name = name;
    m_history.push(std::move(revision));
    announceJump();
    if (setsPointsAside)
        emit pointsSetAside();
}

void Document::markSaved(SceneFile& file, const SceneFile& written) {
    file = written;
    emit saved();
}

void Document::announceJump() {
    m_isProvisional = false;
    emit jumped();
    emit changed();
}

} // namespace fitlab
