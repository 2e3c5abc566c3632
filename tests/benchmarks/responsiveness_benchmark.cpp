// Measures the real window at 1920×1080: the time to its first plot, its memory, its idling, and its longest stall
// during the heaviest jobs. An argument is the number of seconds for which a slider is dragged.

#include "app/window/main_window.h"
#include "tests/core/scenes.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QSlider>
#include <QTest>
#include <QTimer>

#include <ctime>
#include <iostream>

namespace fitlab {
namespace {

void print(const QString& what, double value, const char* unit) {
    std::cout << what.toStdString() << '\t' << value << '\t' << unit << '\n' << std::flush;
}

/// Linux alone tells it this way; elsewhere it is 0.
double residentMegabytes() {
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024
               : 0;
}

void waitUntilSettled(const MainWindow& window, const QDeadlineTimer& deadline = QDeadlineTimer::Forever) {
    while (!window.isSettled() && !deadline.hasExpired())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

void measureIdling() {
    QEventLoop loop;
    QTimer::singleShot(3000, &loop, &QEventLoop::quit);
    const std::clock_t start = std::clock();
    loop.exec();
    print("processor time in 3 s of idling", 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, "ms");
}

void measureDragging(MainWindow& window, int seconds) {
    auto* slider = window.findChild<QWidget*>("model.degree")->findChild<QSlider*>();
    slider->setSliderDown(true);
    for (const int part : {1, 9}) {
        const QDeadlineTimer end(qint64{100} * part * seconds);
        for (int move = 0; !end.hasExpired(); ++move) {
            slider->setValue(move % 16);
            waitUntilSettled(window);
        }
        print(part == 1 ? "memory after a tenth of the drag" : "memory after the drag", residentMegabytes(), "MB");
    }
    slider->setSliderDown(false);
}

void measureStall(MainWindow& window, const QString& job, const std::function<void()>& start) {
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout, [&] { longest = std::max(longest, sinceTick.restart()); });
    ticks.start(1);
    sinceTick.start();
    start();
    waitUntilSettled(window, QDeadlineTimer(8000));
    print("longest stall with " + job, static_cast<double>(std::max(longest, sinceTick.elapsed())), "ms");
}

} // namespace
} // namespace fitlab

int main(int argc, char** argv) {
    using namespace fitlab;
    QElapsedTimer sinceLaunch;
    sinceLaunch.start();
    const QApplication application(argc, argv);
    MainWindow window({});
    window.resize(1920, 1080);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        return 1;
    waitUntilSettled(window);
    print("from main() to the first plot", static_cast<double>(sinceLaunch.elapsed()), "ms");
    print("memory at the default scene", residentMegabytes(), "MB");
    measureIdling();
    measureDragging(window, QApplication::arguments().value(1, "20").toInt());
    measureStall(window, "a copy of the whole lab", [&] { window.findChild<QAction*>("copy-lab")->trigger(); });
    for (const char* settings :
         {"data.n=1000000 model.degree=30", "data.n=2000 model.basis=rbf model.centres=data model.gamma=10000",
          "lab=bias-variance data.n=1000 ensemble.size=2000 ensemble.inputs=redrawn model.basis=legendre "
          "model.degree=200",
          "lab=cross-validation data.n=10000 cv.method=leave-one-out"})
        measureStall(window, settings, [&] { window.document().replace({}, test::sceneWith(settings), {}); });
    return 0;
}
