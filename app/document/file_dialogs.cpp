#include "app/document/file_dialogs.h"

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

} // namespace

void askForFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathUse& use) {
    QFileDialog* dialog = fileDialogFor(parent, title, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({filter, Tr::tr("All files (*)")});
    dialog->open();
}

void askForFileToSave(QWidget* parent, const QString& title, const QStringList& endings, const QString& suggestion,
                      const PathUse& use) {
    // QFileDialog's default suffix will not do: it comes after GTK has asked about replacing, and not for “week 3.1”.
    QFileDialog* dialog = fileDialogFor(parent, title, [=](const QString& typed) {
        const bool complete = endings.contains(QFileInfo(typed).suffix(), Qt::CaseInsensitive);
        const QString path = complete ? typed : typed + '.' + endings.front();
        if (complete || !QFileInfo::exists(path))
            use(path);
        else
            askBeforeReplacing(
                parent, Tr::tr("There is a file named “%1” already.").arg(QFileInfo(path).fileName()),
                [=] { askForFileToSave(parent, title, endings, path, use); }, [=] { use(path); });
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter("*." + endings.front());
    dialog->selectFile(suggestion);
    dialog->open();
}

void askBeforeReplacing(QWidget* parent, const QString& why, const std::function<void()>& chooseAnother,
                        const std::function<void()>& replace) {
    askInDialog(parent, why + ' ' + Tr::tr("If you replace it, what it holds now is lost."),
                {{Tr::tr("Choose &another name…"), chooseAnother}, {Tr::tr("&Replace it"), replace}});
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
