#include "tests/core/checks.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"

#ifdef Q_OS_UNIX
#include "tests/core/full_disk.h"
#endif

namespace fitlab::test {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void anyLettersMayBeInAName() {
        const ScratchFolder folder;
        const QString name = "Übung 3 данные 数据.txt";
        QCOMPARE(readFile(folder.fileWith(name, "kept")), "kept");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{name});
    }

    void aFailedWriteNamesTheFileAndKeepsTheOldOne() {
#ifndef Q_OS_UNIX
        QSKIP("Only Unix can limit the size of a process's files.");
#else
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
#endif
    }
};

FITLAB_SUITE(FilesTest)

} // namespace fitlab::test

#include "files_test.moc"
