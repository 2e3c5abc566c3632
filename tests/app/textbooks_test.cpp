#include "app/cli/command_line.h"
#include "core/formats/files.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace fitlab::test {

/// The commands in docs/textbooks.md that need no file from outside.
class TextbooksTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    QImage exported(QStringList arguments, const QString& name) {
        const QString path = m_folder.filePath(name);
        const CommandOutput output = runCommand(parseCommandLine(arguments << "-o" << path));
        return output.warnings.empty() ? QImage(path) : QImage();
    }

private slots:
    void eachFigureIsMadeAndReopensAsItWas_data() {
        QTest::addColumn<QStringList>("commands");
        const QString page = QString::fromUtf8(readFile(FITLAB_SOURCE_DIR "/docs/textbooks.md")).remove("\\\n");
        const QStringList sections = page.split("\n### ").mid(1);
        QCOMPARE(sections.size(), 29);
        for (const QString& section : sections)
            QTest::newRow(qPrintable(section.section('\n', 0, 0)))
                << section.split('\n').filter(QRegularExpression("^fitlab (?!.*--data )"));
    }

    void eachFigureIsMadeAndReopensAsItWas() {
        QFETCH(QStringList, commands);
        QCOMPARE(commands.size(), 1);
        const QStringList arguments = QProcess::splitCommand(commands.front());
        const QImage picture = exported(arguments, "made.png");
        QVERIFY(!picture.isNull());
        QStringList again{"fitlab", "export", m_folder.filePath("made.png")};
        for (const char* option : {"--plot", "--size"}) {
            if (arguments.contains(option))
                again << arguments.mid(arguments.indexOf(option), 2);
        }
        QCOMPARE(exported(again, "again.png"), picture);
    }
};

FITLAB_SUITE(TextbooksTest)

} // namespace fitlab::test

#include "textbooks_test.moc"
