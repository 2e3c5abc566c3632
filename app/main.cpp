#include "app/cli/command_line.h"
#include "app/document/file_dialogs.h"
#include "app/document/recovery.h"
#include "app/platform/desktop/start.h"
#include "app/window/main_window.h"
#include "core/formats/lesson_file.h"
#include "core/formats/scene_file.h"
#include "core/support/bidi_text.h"
#include "core/support/tr.h"

#include <QApplication>
#include <QFileInfo>
#include <QStandardPaths>

#include <iostream>
#include <span>

namespace fitlab {
namespace {

void printWarnings(const QStringList& warnings) {
    for (const QString& warning : warnings)
        std::cerr << "fitlab: " << Tr::tr("warning: %1").arg(withoutIsolates(warning)).toStdString() << '\n';
}

int showWindow(Invocation invocation, char** argv) {
    // A table given alone is opened by the window, which can ask for its columns.
    const bool alone = !invocation.table.isDetailed() && invocation.settings.empty();
    if (alone && QFileInfo::exists(invocation.table.path))
        invocation.openedLater = std::exchange(invocation.table.path, {});
    QStringList warnings;
    const Scene scene = sceneOf(invocation, warnings);
    const std::optional<Lesson> lesson =
        invocation.takesWholeLesson() ? std::optional(lessonOf(invocation)) : std::nullopt;
    printWarnings(warnings);
    choosePlatform(true);

    int ownName = 1;
    const QApplication application(ownName, argv);
    addBundledFonts();
    QApplication::setDesktopFileName("fitlab");
    MainWindow window(scene, isScenePath(invocation.scenePath) ? invocation.scenePath : QString());
    const Recovery recovery(window.parts(), window.lessons().authoring(),
                            QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    if (lesson)
        window.lessons().player().play(*lesson, stepOf(invocation, *lesson),
                                       isLessonPath(invocation.lesson) ? invocation.lesson : QString());
    if (!invocation.scenePath.isEmpty())
        rememberRecentFile(invocation.scenePath);
    window.show();
    if (!warnings.empty())
        window.toast().warn(warnings.join('\n'));
    if (!invocation.openedLater.isEmpty())
        window.open(invocation.openedLater);
    return QApplication::exec();
}

int runWithoutWindow(const Invocation& invocation, char** argv) {
    int ownName = 1;
    std::optional<QApplication> application;
    if (invocation.command == Command::Export) {
        choosePlatform(false);
        // A script need not hear that a server lacks a desktop's runtime folder.
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            if (!text.startsWith("QStandardPaths") && type != QtDebugMsg)
                std::cerr << text.toStdString() << '\n';
        });
        application.emplace(ownName, argv);
        addBundledFonts();
    }
    const CommandOutput output = runCommand(invocation);
    printWarnings(output.warnings);
    if (output.milliseconds)
        std::cerr << "time: " << QString::number(*output.milliseconds, 'f', 3).toStdString() << " ms\n";
    if (!std::cout.write(output.text.constData(), output.text.size()).flush())
        throw std::runtime_error(Tr::tr("Cannot write to standard output.").toStdString());
    return 0;
}

} // namespace
} // namespace fitlab

int main(int argc, char** argv) {
    using namespace fitlab;
    // Qt 6.4's seeded hash leaves the AVX registers dirty, which makes sin and log three times slower on Intel cores.
    QHashSeed::setDeterministicGlobalSeed();
    const BorrowedConsole console;
    try {
        QCoreApplication::setOrganizationName("fitlab");
        QCoreApplication::setApplicationName("fitlab");
        QCoreApplication::setApplicationVersion(FITLAB_VERSION);
        QStringList arguments;
        for (const char* argument : std::span(argv, argc))
            arguments << QString::fromLocal8Bit(argument);
        if (!console.isHeard() && arguments.size() == 2 && QFileInfo::exists(arguments.back()))
            arguments << "--desktop";
        const Invocation invocation = parseCommandLine(arguments);
        return invocation.command == Command::Window ? showWindow(invocation, argv)
                                                     : runWithoutWindow(invocation, argv);
    } catch (const std::exception& error) {
        std::cerr << "fitlab: " << withoutIsolates(error.what()).toStdString() << '\n';
        return dynamic_cast<const InputError*>(&error) ? 2 : 1;
    }
}
