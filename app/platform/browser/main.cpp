#include "app/platform/browser/screen_reader.h"
#include "app/platform/browser/tab_session.h"
#include "app/platform/browser/tab_window.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>

// The browser runs the event loop after main has returned, so nothing that is made here is ever deleted.
int main(int argc, char** argv) {
    using namespace fitlab;
    QHashSeed::setDeterministicGlobalSeed();
    QCoreApplication::setOrganizationName("fitlab");
    QCoreApplication::setApplicationName("fitlab");
    QCoreApplication::setApplicationVersion(FITLAB_VERSION);
    static int argumentCount = argc;
    new QApplication(argumentCount, argv);
    for (const QFileInfo& file : QDir(":/typefaces").entryInfoList())
        QFontDatabase::addApplicationFont(file.filePath());

    auto* window = new MainWindow(Scene());
    new TabSession(*window);
    offerToScreenReaders(*window, [window] { return !window->isSettled(); });
    showAsTab(*window);
}
