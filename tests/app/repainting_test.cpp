#include "core/labs/lab.h"
#include "core/scene/parameter.h"
#include "tests/app/window_driver.h"
#include "tests/support/suite.h"

#include <QScreen>
#include <QSlider>

namespace fitlab::test {

/// Frames keep their axes and repaint only parts of the window, which must never show.
class RepaintingTest : public QObject {
    Q_OBJECT

    static QImage onScreen(WindowDriver& user) {
        user.settle();
        const QWidget& view = user.window().labView();
        const QImage window = view.screen()->grabWindow(user.window().winId()).toImage();
        return window.copy({view.mapTo(&user.window(), QPoint()), view.size()}).convertToFormat(QImage::Format_RGB32);
    }

private slots:
    void aMarkerThatMovesLeavesNoTrace() {
        for (const QString lab : {"fit", "bias-variance", "regularization"}) {
            Scene scene;
            setFromText(scene, parameterNamed("lab"), lab);
            setFromText(scene, parameterNamed("model.penalty"), lab == "regularization" ? "l2" : "none");
            WindowDriver user(scene);
            auto& slider = user.find<QSlider>(labOf(scene).sliders.front());
            slider.setSliderDown(true);
            for (const int share : {9, 0, 1, 4}) {
                slider.setValue(std::min(slider.maximum(), 15 * slider.pageStep()) * share / 9);
                const QImage inParts = onScreen(user);
                user.window().repaint();
                QCOMPARE(onScreen(user), inParts);
            }
        }
    }

    void aDragEndsInThePixelsOfAFreshWindow() {
        for (const Lab& lab : labs()) {
            Scene scene;
            enterLab(scene, &lab);
            if (lab.sliders.front() == "model.lambda")
                setFromText(scene, parameterNamed("model.penalty"), "l2");
            QImage dragged;
            {
                WindowDriver user(scene);
                user.window().resize(1100, 700);
                auto& slider = user.find<QSlider>(lab.sliders.front());
                for (int step = 0; step < 3; ++step) {
                    QTest::keyClick(&slider, Qt::Key_Left);
                    user.settle();
                }
                scene = user.scene();
                dragged = onScreen(user);
            }
            WindowDriver user(scene);
            user.window().resize(1100, 700);
            QVERIFY2(!dragged.allGray() && onScreen(user) == dragged, qPrintable(lab.id));
        }
    }
};

FITLAB_SUITE(RepaintingTest)

} // namespace fitlab::test

#include "repainting_test.moc"
