#include "app/file_dialogs.h"

#include "core/support/tr.h"

#include <QFileDialog>
#include <QSettings>

namespace fitlab {
namespace {

QFileDialog* fileDialogFor(QWidget* parent, const QString& title, const PathUse& use) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use);
    return dialog;
}

} // namespace

void askForFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathUse& use) {
    QFileDialog* dialog = fileDialogFor(parent, title, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({filter, Tr::tr("All files (*)")});
    dialog->open();
}

void askForFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                      const PathUse& use) {
    QFileDialog* dialog = fileDialogFor(parent, title, use);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(filter);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->selectFile(suggestion);
    dialog->open();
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
