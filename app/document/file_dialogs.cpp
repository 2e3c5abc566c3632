#include "app/document/file_dialogs.h"

#include "app/document/file_jobs.h"
#include "core/formats/files.h"
#include "core/support/tr.h"
#include "widgets/dialogs/questions.h"

#include <QFileDialog>
#include <QSettings>

namespace fitlab {
namespace {

QFileDialog* fileDialogFor(QWidget* parent, const QString& title, const PathUse& use) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that the dialog has gone before a question takes its place.
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use, Qt::QueuedConnection);
    return dialog;
}

void askBeforeReplacing(QWidget* parent, const QString& question, const std::function<void()>& chooseAnother,
                        const std::function<void()>& replace) {
    askInDialog(parent, question, {{Tr::tr("Choose &another name…"), chooseAnother}, {Tr::tr("&Replace it"), replace}});
}

} // namespace

void askForFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathUse& use) {
    QFileDialog* dialog = fileDialogFor(parent, title, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({filter, Tr::tr("All files (*)")});
    dialog->open();
}

QFileDialog* askForFileToSave(QWidget* parent, const QString& title, const QStringList& endings,
                              const QString& suggestion, const PathUse& use) {
    // QFileDialog's default suffix will not do: it comes after GTK has asked about replacing, and not for “week 3.1”.
    QFileDialog* dialog = fileDialogFor(parent, title, [=](const QString& typed) {
        const bool complete = endings.contains(QFileInfo(typed).suffix(), Qt::CaseInsensitive);
        const QString path = complete ? typed : typed + '.' + endings.front();
        if (complete || !QFileInfo::exists(path))
            use(path);
        else
            askBeforeReplacing(
                parent,
                Tr::tr("There is a file named “%1” already. If you replace it, what it holds now is lost.")
                    .arg(QFileInfo(path).fileName()),
                [=] { askForFileToSave(parent, title, endings, path, use); }, [=] { use(path); });
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter("*." + endings.front());
    dialog->selectFile(suggestion);
    dialog->open();
    return dialog;
}

void saveUnlessChangedOnDisk(QWidget* parent, FileJobs& jobs, const QString& path,
                             const std::function<QString()>& knownStamp, const std::function<void()>& chooseAnother,
                             const std::function<void()>& save) {
    jobs.startWriting(Tr::tr("Saving…"), [=](Monitor&) {
        // The stamps are compared on the GUI thread, which by then knows of any save that came just before.
        return [=, found = fileStamp(path)] {
            if (found.isEmpty() || found == knownStamp())
                save();
            else
                askBeforeReplacing(
                    parent,
                    Tr::tr("Another window or program has changed “%1”. If you replace it, what it holds now is lost.")
                        .arg(QFileInfo(path).fileName()),
                    chooseAnother, save);
        };
    });
}

QStringList recentFiles() {
    return QSettings().value("recent").toStringList();
}

void rememberRecentFile(const QString& path) {
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, 10));
}

void forgetRecentFiles() {
    QSettings().remove("recent");
}

} // namespace fitlab
