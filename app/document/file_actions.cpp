#include "app/document/file_actions.h"

#include "app/document/file_dialogs.h"
#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/exports/picture_scene.h"

#include <QFileInfo>

namespace fitlab {

void FileActions::open(const QString& path) {
    m_parts.jobs.start(Tr::tr("Opening…"), [this, path](Monitor& monitor) {
        const QString stamp = fileStamp(path);
        const Scene scene = sceneInFile(path);
        withContext(path, [&scene] { validate(scene); });
        monitor.checkpoint();
        return [this, scene, path, stamp] {
            m_parts.document.replace(Tr::tr("opening %1").arg(QFileInfo(path).fileName()), scene,
                                     isScenePath(path) ? path : QString(), stamp);
            rememberRecentFile(path);
        };
    });
}

void FileActions::save(const std::function<void()>& then) {
    const Revision revision = m_parts.document.present();
    const QString path = revision.file->path;
    if (path.isEmpty()) {
        askToSaveAs(revision, then);
        return;
    }
    m_parts.jobs.startWriting(Tr::tr("Saving…"), [=, this](Monitor&) {
        // The stamps are compared on the GUI thread, which by then knows of any save that came just before.
        return [=, this, found = fileStamp(path)] {
            const auto write = [=, this] { saveTo(path, revision, then); };
            if (found.isEmpty() || found == revision.file->stamp)
                write();
            else
                askBeforeReplacing(
                    m_parts.window,
                    Tr::tr("Another window or program has changed “%1”.").arg(QFileInfo(path).fileName()),
                    [=, this] { askToSaveAs(revision, then); }, write);
        };
    });
}

void FileActions::askToSaveAs(const Revision& revision, const std::function<void()>& then) {
    askForFileToSave(m_parts.window, Tr::tr("Save the scene"), {"fitlab", "json"},
                     revision.file->path.isEmpty() ? "scene.fitlab" : revision.file->path,
                     [=, this](const QString& path) { saveTo(path, revision, then); });
}

void FileActions::saveTo(const QString& path, const Revision& revision, const std::function<void()>& then) {
    m_parts.jobs.startWriting(Tr::tr("Saving…"), [=, this](Monitor&) {
        saveScene(revision.scene, path);
        return [=, this, stamp = fileStamp(path)] {
            m_parts.document.markSaved(*revision.file, {path, stamp, revision.scene});
            rememberRecentFile(path);
            m_parts.toast.inform(Tr::tr("Saved %1").arg(QFileInfo(path).fileName()));
            then();
        };
    });
}

} // namespace fitlab
