#include "app/document/file_actions.h"

#include "app/document/file_dialogs.h"
#include "core/formats/files.h"
#include "core/formats/shown_data.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"
#include "widgets/exports/picture_scene.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QMessageBox>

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
    const Revision& present = m_parts.document.present();
    const Saving saving{present, then, present.file->path};
    if (saving.path.isEmpty())
        askToSaveAs(saving);
    else
        saveUnlessChangedOnDisk(
            m_parts.window, m_parts.jobs, saving.path, [file = present.file] { return file->stamp; },
            [this, saving] { askToSaveAs(saving); }, [this, saving] { saveInPlace(saving); });
}

void FileActions::saveInPlace(const Saving& saving) {
    m_parts.jobs.startWriting(Tr::tr("Saving…"), [this, saving](Monitor&) {
        return [this, saving, kept = keepingUnshownDataOf(saving.path, saving.revision.scene)] {
            const Scene& scene = saving.revision.scene;
            if (kept)
                write(saving, *kept, Columns::All);
            else if (saving.revision.hasUnsavedTable() && !uses(scene, Shared::Table))
                askWhatToKeep(scene,
                              [this, saving](Columns columns) { write(saving, saving.revision.scene, columns); });
            else
                write(saving, scene, Columns::InUse);
        };
    });
}

void FileActions::askToSaveAs(const Saving& saving) {
    askWhatToKeep(saving.revision.scene, [this, saving](Columns columns) {
        const QString& oldPath = saving.revision.file->path;
        askForFileToSave(m_parts.window, Tr::tr("Save the scene"), {"fitlab", "json"},
                         oldPath.isEmpty() ? "scene.fitlab" : oldPath, [this, saving, columns](const QString& path) {
                             const Saving named{saving.revision, saving.then, path};
                             if (columns == Columns::All)
                                 write(named, named.revision.scene, columns);
                             else
                                 saveShownData(named);
                         });
    });
}

// The system's file dialog cannot hold a box of ours, so this one comes before it.
void FileActions::askWhatToKeep(const Scene& scene, const std::function<void(Columns)>& use) {
    if (!hasUnshownData(scene)) {
        use(Columns::InUse);
        return;
    }
    const bool isInUse = uses(scene, Shared::Table);
    auto* keep = new QCheckBox(isInUse ? Tr::tr("&Keep the whole table, so that other columns can be chosen later")
                                       : Tr::tr("&Keep the whole table"));
    keep->setObjectName("keep-columns");
    keep->setToolTip(Tr::tr("Anyone who has the file can then read all of the table."));
    askInDialog(m_parts.window,
                isInUse ? Tr::tr("The file will hold only the rows and columns of your table that are in use.")
                        : Tr::tr("This page does not use your table, so the file will not hold it."),
                {{Tr::tr("&Save"), [keep, use] { use(keep->isChecked() ? Columns::All : Columns::InUse); }}})
        ->setCheckBox(keep);
}

void FileActions::saveShownData(const Saving& saving) {
    m_parts.jobs.startWriting(Tr::tr("Saving…"), [this, saving](Monitor&) {
        return [this, saving, kept = keepingUnshownDataOf(saving.path, saving.revision.scene)] {
            const auto writeShown = [this, saving] { write(saving, saving.revision.scene, Columns::InUse); };
            if (!kept) {
                writeShown();
                return;
            }
            askInDialog(m_parts.window,
                        Tr::tr("“%1” holds data that the scene does not use, and may be the only copy of it.")
                            .arg(QFileInfo(saving.path).fileName()),
                        {{Tr::tr("&Keep that data"), [this, saving, kept] { write(saving, *kept, Columns::All); }},
                         {Tr::tr("&Remove it"), writeShown}});
        };
    });
}

void FileActions::write(const Saving& saving, const Scene& scene, Columns columns) {
    m_parts.jobs.startWriting(Tr::tr("Saving…"), [=, this](Monitor&) {
        saveScene(scene, saving.path, columns);
        return [this, saving, columns, stamp = fileStamp(saving.path)] {
            m_parts.document.markSaved(*saving.revision.file, {saving.path, stamp, saving.revision.scene});
            rememberRecentFile(saving.path);
            const QString news =
                columns == Columns::All
                    ? Tr::tr("Saved %1, with data that is not in use. Save as makes a copy without it.")
                    : Tr::tr("Saved %1");
            m_parts.toast.inform(news.arg(QFileInfo(saving.path).fileName()));
            saving.then();
        };
    });
}

} // namespace fitlab
