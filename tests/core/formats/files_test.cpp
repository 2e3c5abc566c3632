#include "tests/core/checks.h"
#include "tests/core/full_disk.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"

namespace fitlab::test {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedWriteNamesTheFileAndKeepsTheOldOne() {
        const ScratchFolder folder;
        const QString path = folder.fileWith("old.txt", "precious");
        // The small one fits in Qt's buffer, and fails only when that is flushed.
        for (const int size : {100, 1'000'000}) {
            QString failure;
            try {
                const FullDisk full;
                writeFile(path, QByteArray(size, 'x'));
            } catch (const std::runtime_error& error) {
                failure = error.what();
            }
            VERIFY_MENTIONS(failure, path);
            QCOMPARE(readFile(path), "precious");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"old.txt"});
        }
    }
};

FITLAB_SUITE(FilesTest)

} // namespace fitlab::test

#include "files_test.moc"
