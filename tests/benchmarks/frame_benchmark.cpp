// Drags each lab's main slider in the real window. Prints a line a lab: its id, the median and the 95th percentile in
// milliseconds from a move to its first painted result, and the same two until everything is final and painted.

#include "app/window/main_window.h"
#include "core/labs/lab.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSlider>
#include <QTest>

#include <iostream>

namespace fitlab {
namespace {

constexpr int movesPerLab = 90;

template <class Condition>
void processEventsUntil(Condition done) {
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    // Painting is posted, and may post more.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

/// Passes along the slider again and again, each time with new data, so that no move leads to a scene seen before.
std::vector<double> timeDrags(MainWindow& window, QSlider& slider, bool untilFinal) {
    const int last = slider.maximum() <= 30 ? std::min(15, slider.maximum()) : slider.maximum();
    const int stride = std::max(1, 2 * last / movesPerLab);
    std::vector<double> milliseconds;
    while (milliseconds.size() < movesPerLab) {
        slider.setValue(0);
        window.document().submit({}, [](Scene& scene) { ++scene.seed; });
        processEventsUntil([&window] { return window.isSettled(); });
        slider.setSliderDown(true);
        for (int position = stride; position <= last; position += stride) {
            QElapsedTimer clock;
            clock.start();
            slider.setValue(position);
            processEventsUntil(
                [&] { return untilFinal ? window.presenter().isSettled() : window.presenter().showsPresentScene(); });
            milliseconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        }
        slider.setSliderDown(false);
    }
    std::ranges::sort(milliseconds);
    return milliseconds;
}

} // namespace
} // namespace fitlab

/// An argument names a slider to drag in every lab that has it, in the place of the main one. FITLAB_LAB names
/// the one lab to time, for a profile.
int main(int argc, char** argv) {
    using namespace fitlab;
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    MainWindow window({});
    window.resize(1920, 1080);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        return 1;
    for (const Lab& lab : labs()) {
        if (qEnvironmentVariable("FITLAB_LAB", lab.id) != lab.id)
            continue;
        Scene scene;
        enterLab(scene, &lab);
        // A lab that sweeps λ has no slider for it until there is a penalty.
        if (!lab.sweptHyperparameter.isEmpty())
            setFromText(scene, parameterNamed("model.penalty"), "l2");
        window.document().replace({}, scene, {});
        processEventsUntil([&window] { return window.isSettled(); });
        const auto* control = window.findChild<QWidget*>(QApplication::arguments().value(1, lab.sliders.front()));
        if (!control || !control->isVisible())
            continue;
        std::cout << lab.id.toStdString();
        for (const bool untilFinal : {false, true}) {
            const std::vector<double> times = timeDrags(window, *control->findChild<QSlider*>(), untilFinal);
            std::cout << '\t' << times[times.size() / 2] << '\t' << times[times.size() * 95 / 100];
        }
        std::cout << '\n';
    }
    return 0;
}
