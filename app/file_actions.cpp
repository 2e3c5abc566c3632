#include "app/file_actions.h"

#include "app/file_dialogs.h"
#include "core/io/scene_file.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/exports/picture_scene.h"

#include <QFileInfo>

namespace fitlab {

FileActions::FileActions(Document& document, FileJobs& jobs, Toast& toast, QWidget* window)
    : m_document(document), m_jobs(jobs), m_toast(toast), m_window(window) {}

void FileActions::open(const QString& path) {
    m_jobs.start(Tr::tr("Opening…"), [this, path](Monitor& monitor) {
        const Scene scene = sceneInFile(path);
        blaming(path, [&scene] { validate(scene); });
        monitor.checkpoint();
        return [this, scene, path] {
            m_document.replace(Tr::tr("opening %1").arg(QFileInfo(path).fileName()), scene,
                               isScenePath(path) ? path : QString());
            rememberRecentFile(path);
        };
    });
}

void FileActions::save(const std::function<void()>& then) {
    m_document.path().isEmpty() ? askToSaveAs(then) : saveTo(m_document.path(), then);
}

void FileActions::askToSaveAs(const std::function<void()>& then) {
    askForFileToSave(m_window, Tr::tr("Save the scene"), Tr::tr("Scenes (*.fitlab)"),
                     m_document.path().isEmpty() ? "scene.fitlab" : m_document.path(),
                     [this, then](const QString& path) { saveTo(path, then); });
}

void FileActions::saveTo(const QString& path, const std::function<void()>& then) {
    m_jobs.start(Tr::tr("Saving…"),
                 [this, path, then, scene = m_document.scene(), markSaved = m_document.markerOfSave(path)](Monitor&) {
                     saveScene(scene, path);
                     return [this, path, then, markSaved] {
                         markSaved();
                         rememberRecentFile(path);
                         m_toast.inform(Tr::tr("Saved %1").arg(QFileInfo(path).fileName()));
                         if (then)
                             then();
                     };
                 });
}

} // namespace fitlab
