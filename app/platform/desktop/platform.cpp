#include "app/platform/platform.h"

#include "app/document/file_dialogs.h"
#include "core/support/tr.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace fitlab {
namespace {

QFileDialog* fileDialogFor(QWidget* parent, const QString& title, const PathsUse& use) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that the dialog has gone before a question takes its place.
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, use, Qt::QueuedConnection);
    return dialog;
}

void showOpenDialog(QFileDialog* dialog, QFileDialog::FileMode mode, const QString& filter) {
    dialog->setFileMode(mode);
    dialog->setNameFilters({filter, Tr::tr("All files (*)")});
    dialog->open();
}

PathsUse withOnlyPath(const PathUse& use) {
    return [use](const QStringList& paths) {
        if (paths.size() == 1)
            use(paths.front());
    };
}

} // namespace

bool isInBrowser() {
    return false;
}

void askForFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathUse& use) {
    showOpenDialog(fileDialogFor(parent, title, withOnlyPath(use)), QFileDialog::ExistingFile, filter);
}

void askForFilesToOpen(QWidget* parent, const QString& title, const QString& filter, const PathsUse& use) {
    showOpenDialog(fileDialogFor(parent, title, use), QFileDialog::ExistingFiles, filter);
}

void askForFolder(QWidget* parent, const QString& title, const PathUse& use) {
    QFileDialog* dialog = fileDialogFor(parent, title, withOnlyPath(use));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void askForFileToSave(QWidget* parent, const QString& title, const QStringList& endings, const QString& suggestion,
                      const PathUse& use, const PathUse& cancelledIn) {
    // QFileDialog's default suffix will not do: it comes after GTK has asked about replacing, and not for “week 3.1”.
    const auto useWithEnding = [=](const QString& typed) {
        const bool complete = endings.contains(QFileInfo(typed).suffix(), Qt::CaseInsensitive);
        const QString path = complete ? typed : typed + '.' + endings.front();
        if (complete || !QFileInfo::exists(path))
            use(path);
        else
            askBeforeReplacing(
                parent,
                Tr::tr("There is a file named “%1” already. If you replace it, what it holds now is lost.")
                    .arg(QFileInfo(path).fileName()),
                [=] { askForFileToSave(parent, title, endings, path, use, cancelledIn); }, [=] { use(path); });
    };
    QFileDialog* dialog = fileDialogFor(parent, title, withOnlyPath(useWithEnding));
    QObject::connect(dialog, &QDialog::rejected, dialog,
                     [dialog, cancelledIn] { cancelledIn(dialog->directory().absolutePath()); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter("*." + endings.front());
    dialog->selectFile(suggestion);
    dialog->open();
}

// They were written where the user wanted them.
void deliverWrittenFiles() {}

void readClipboard(QWidget* /*parent*/, const std::function<void(const QMimeData&)>& use) {
    const QMimeData nothing;
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    use(copied ? *copied : nothing);
}

QString outOfMemoryMessage() {
    return Tr::tr("There is not enough memory for this.");
}

} // namespace fitlab
