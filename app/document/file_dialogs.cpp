#include "app/document/file_dialogs.h"

#include "app/document/file_jobs.h"
#include "core/formats/files.h"
#include "core/support/tr.h"
#include "widgets/dialogs/questions.h"

#include <QFileInfo>
#include <QSettings>

namespace fitlab {

void askBeforeReplacing(QWidget* parent, const QString& question, const std::function<void()>& chooseAnother,
                        const std::function<void()>& replace) {
    askInDialog(parent, question, {{Tr::tr("Choose &another name…"), chooseAnother}, {Tr::tr("&Replace it"), replace}});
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
