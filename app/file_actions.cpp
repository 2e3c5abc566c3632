#include "app/file_actions.h"

#include "core/io/files.h"
#include "core/io/scene_file.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QFileDialog>

namespace fitlab {
namespace {

QString sceneFilter() {
    return Tr::tr("Scenes (*.fitlab)");
}

} // namespace

FileActions::FileActions(Document& document, FileJobs& jobs, Toast& toast, QWidget* window)
    : m_document(document), m_jobs(jobs), m_toast(toast), m_window(window) {}

void FileActions::askToOpen(const std::function<void(const QString&)>& open) {
    auto* dialog = new QFileDialog(m_window, Tr::tr("Open"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(
        {Tr::tr("Scenes, lessons, tables and pictures (*.fitlab *.fitlesson *.csv *.tsv *.txt *.png)"),
         Tr::tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, open);
    dialog->open();
}

void FileActions::open(const QString& path) {
    m_jobs.start(Tr::tr("Opening…"), [this, path](Monitor& monitor) -> std::function<void()> {
        const Scene scene = sceneFromJson(readFile(path), path);
        try {
            validate(scene);
        } catch (const InputError& error) {
            throw InputError(QString("%1: %2").arg(path, error.what()));
        }
        monitor.checkpoint();
        return [this, scene, path] {
            m_document.replace(Tr::tr("opening %1").arg(QFileInfo(path).fileName()), scene, path);
        };
    });
}

void FileActions::save(const std::function<void()>& then) {
    m_document.path().isEmpty() ? askToSaveAs(then) : saveTo(m_document.path(), then);
}

void FileActions::askToSaveAs(const std::function<void()>& then) {
    auto* dialog = new QFileDialog(m_window, Tr::tr("Save the scene"), {}, sceneFilter());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("fitlab");
    dialog->selectFile(m_document.path().isEmpty() ? "scene.fitlab" : m_document.path());
    connect(dialog, &QFileDialog::fileSelected, this, [this, then](const QString& path) { saveTo(path, then); });
    dialog->open();
}

void FileActions::saveTo(const QString& path, const std::function<void()>& then) {
    m_jobs.start(Tr::tr("Saving…"), [this, path, then, scene = m_document.scene()](Monitor&) {
        saveScene(scene, path);
        return [this, path, then, scene] {
            m_document.markSaved(scene, path);
            m_toast.inform(Tr::tr("Saved %1").arg(QFileInfo(path).fileName()));
            if (then)
                then();
        };
    });
}

} // namespace fitlab
