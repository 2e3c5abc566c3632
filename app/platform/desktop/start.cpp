#include "app/platform/desktop/start.h"

#include "core/support/tr.h"

#include <QDir>
#include <QFontDatabase>

#include <algorithm>
#include <array>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace fitlab {

#ifdef Q_OS_WIN
BorrowedConsole::BorrowedConsole() {
    const auto isOpen = [](DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; };
    const std::array streams{std::pair(stdout, isOpen(STD_OUTPUT_HANDLE)), std::pair(stderr, isOpen(STD_ERROR_HANDLE))};
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS);
    m_heard = attached || streams[1].second;
    for (const auto& [stream, redirected] : streams) {
        // Lines end as they do everywhere else.
        if (redirected)
            _setmode(_fileno(stream), _O_BINARY);
        else if (attached)
            std::freopen("CONOUT$", "w", stream);
        // A console cannot decode a character whose bytes come one at a time.
        std::setvbuf(stream, nullptr, _IOFBF, 1 << 16);
    }
    // Without a console these do nothing.
    m_formerCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

BorrowedConsole::~BorrowedConsole() {
    std::fflush(nullptr);
    if (m_formerCodePage != 0)
        SetConsoleOutputCP(m_formerCodePage);
}
#else
BorrowedConsole::BorrowedConsole() = default;
BorrowedConsole::~BorrowedConsole() = default;
#endif

void choosePlatform(bool withWindow) {
    // An exported picture must not depend on the desktop that it is made on.
    if (!withWindow) {
        qputenv("QT_QPA_PLATFORMTHEME", "");
        qunsetenv("QT_SCALE_FACTOR");
    }
#ifdef Q_OS_LINUX
    // Elsewhere, only the native platform has fonts.
    if (!withWindow)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt aborts when it finds no display, so we look first.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty))
        throw std::runtime_error(
            Tr::tr("The window needs a display. The commands in “fitlab --help” work without one.").toStdString());
#elif defined(Q_OS_WIN)
    // With FreeType, words are as wide as on Linux, where the layouts are tested.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
#endif
}

void addBundledFonts() {
    const QDir folder(QCoreApplication::applicationDirPath() + "/fonts");
    // The download's own Fontconfig may be too old for the settings of the system.
    if (folder.exists("fonts.conf")) {
        qputenv("FONTCONFIG_FILE", QFile::encodeName(folder.filePath("fonts.conf")));
        return;
    }
    for (const QFileInfo& file : folder.entryInfoList({"*.otf", "*.ttf"}, QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
}

} // namespace fitlab
