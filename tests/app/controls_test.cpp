#include "core/formats/demos.h"
#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/resampling/ensemble.h"
#include "tests/app/window_driver.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSlider>

namespace fitlab::test {

class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void opensTeaching() {
        WindowDriver user;
        QVERIFY(user.showsFreshResult());
        QCOMPARE(user.headline(), "Overfitting");
        QVERIFY(user.window().minimumSizeHint().width() <= 1280 && user.window().minimumSizeHint().height() <= 680);
    }

    void draggingASliderIsOneStepToUndo() {
        WindowDriver user;
        auto& slider = user.find<QSlider>("model.degree");
        user.drag(slider, WindowDriver::handleOf(slider, 12), WindowDriver::handleOf(slider, 2));
        QCOMPARE(user.scene().model.degree, 2);
        QCOMPARE(user.find<QLineEdit>("model.degree").text(), "2");
        QCOMPARE(user.headline(), "Good fit");
        user.shortcut("Ctrl+Z");
        QVERIFY(user.scene() == Scene{});
        QCOMPARE(slider.value(), 12);
        QCOMPARE(user.headline(), "Overfitting");
        user.shortcut("Ctrl+Shift+Z");
        QCOMPARE(user.scene().model.degree, 2);
    }

    void aBurstOfEditsEndsOnTheLastResult() {
        for (const char* demo : {"wiggly", "tradeoff", "curves-overfit", "lasso", "k-fold"}) {
            WindowDriver user(demoNamed(demo));
            auto& slider = user.find<QSlider>("data.noise");
            user.press(slider, WindowDriver::handleOf(slider, slider.value()));
            for (int move = 0; move < 60; ++move)
                user.moveTo(slider, WindowDriver::handleOf(slider, move * 37 % 100));
            user.moveTo(slider, WindowDriver::handleOf(slider, 100));
            user.release(slider, WindowDriver::handleOf(slider, 100));
            QCOMPARE(user.scene().data.noise, 1);
            QVERIFY2(user.showsFreshResult(), demo);
        }
    }

    void axesHoldStillUntilTheDragEnds() {
        WindowDriver user;
        user.settle();
        const Interval before = user.plot("fit").frame().yAxis().range;
        auto& slider = user.find<QSlider>("data.noise");
        user.press(slider, WindowDriver::handleOf(slider, 25));
        user.moveTo(slider, WindowDriver::handleOf(slider, 90));
        QVERIFY(user.showsFreshResult());
        QVERIFY(user.plot("fit").frame().yAxis().range == before);
        user.release(slider, WindowDriver::handleOf(slider, 90));
        QCOMPARE_GT(user.plot("fit").frame().yAxis().range.width(), 1.3 * before.width());
    }

    void keysStepASliderAndBoxesTakeExactValues() {
        WindowDriver user;
        QTest::keyClick(&user.find<QSlider>("data.n"), Qt::Key_Right);
        QCOMPARE(user.scene().data.n, 19);
        user.type("data.noise", "0.123456789");
        QCOMPARE(user.scene().data.noise, 0.123456789);
    }

    void aPowerOfTenIsWrittenAndReadAsInThePlots() {
        WindowDriver user;
        for (const auto& [typed, value, shown] : {std::tuple("1e-7", 1e-7, "10⁻⁷"),
                                                  {"2.5×10⁻¹⁰", 2.5e-10, "2.5×10⁻¹⁰"},
                                                  {"10⁻⁵", 1e-5, "10⁻⁵"},
                                                  {"10²", 100.0, "100"}}) {
            auto& box = user.find<QLineEdit>("data.noise");
            box.selectAll();
            box.insert(typed);
            QTest::keyClick(&box, Qt::Key_Return);
            QCOMPARE(user.scene().data.noise, value);
            QCOMPARE(box.text(), shown);
        }
    }

    void aBadValueIsNamedAndChangesNothing() {
        WindowDriver user;
        user.type("model.degree", "31");
        QVERIFY(user.message().contains("model.degree") && user.message().contains("31"));
        QVERIFY(user.scene() == Scene{});
        QCOMPARE(user.find<QLineEdit>("model.degree").text(), "12");
    }

    void onlyControlsThatApplyAreShown() {
        WindowDriver user;
        QVERIFY(user.isShown("model.degree") && !user.isShown("model.gamma") && !user.isShown("model.lambda") &&
                !user.isShown("seed"));
        user.choose("model.basis", user.find<QComboBox>("model.basis").findText("RBF"));
        user.choose("model.penalty", user.find<QComboBox>("model.penalty").findText("Ridge"));
        user.click("advanced");
        QVERIFY(!user.isShown("model.degree") && user.isShown("model.gamma") && user.isShown("model.lambda") &&
                user.isShown("seed"));
        const auto& absolute = user.find<QPushButton>("absolute");
        QVERIFY(!absolute.isEnabled() && absolute.toolTip().contains("model.penalty=none"));
    }

    void aMistakeInAFormulaIsPointedAtAndTheLastGoodOneStays() {
        Scene scene;
        scene.data.function = Function::Custom;
        WindowDriver user(scene);
        user.type("data.formula", "x^2");
        user.type("data.formula", "x^2 + foo");
        QCOMPARE(user.scene().data.formula, "x^2");
        QCOMPARE(user.find<QLineEdit>("data.formula").selectionStart(), 6);
        QVERIFY(user.find<QLabel>("mistake").text().contains("foo"));
        user.type("data.formula", "x^3");
        QVERIFY(!user.isShown("mistake"));
    }

    void dataAndModelCarryOverBetweenLabs() {
        WindowDriver user;
        user.click("new-data");
        user.click("pin");
        user.click("lab-bias-variance");
        QVERIFY(user.showsFreshResult());
        QVERIFY(user.scene().seed == Scene{}.seed + 1 && user.scene().model == Model{} &&
                user.scene().pins.size() == 1);
        user.click("restart");
        user.click("one-more");
        QCOMPARE(user.scene().own<EnsembleOptions>().size, 3);
        user.trigger("demo-ridge");
        QVERIFY(user.isShown("path") && user.isShown("caption"));
        while (user.window().document().history().previous())
            user.click("undo");
        QVERIFY(user.scene() == Scene{});
    }

    void validationIsAdoptedAndPeeksAreCounted() {
        WindowDriver user(demoNamed("k-fold"));
        user.settle();
        user.click("reveal");
        user.click("adopt-best");
        QCOMPARE(user.scene().model.degree, 2);
        QVERIFY(!user.scene().own<ValidationOptions>().testRevealed);
        user.click("reveal");
        QCOMPARE(user.scene().own<ValidationOptions>().peeks, 2);
        user.click("repeat");
        QVERIFY(user.isShown("choices"));
        user.click("cv.shown_fold");
        QTRY_COMPARE(user.scene().own<ValidationOptions>().shownFold, 2);
    }

    void aSceneThatCannotBeComputedSaysWhy() {
        WindowDriver user;
        user.choose("model.basis", user.find<QComboBox>("model.basis").findText("RBF"));
        user.type("data.n", "100000");
        QVERIFY(user.find<QLabel>("failure").text().contains("model.centres"));
        QVERIFY(!user.isShown("fit"));
        user.click("undo");
        QVERIFY(user.showsFreshResult());
    }

    void longWorkFillsInCanBeStoppedAndClosesCleanly() {
        Scene scene = demoNamed("double-descent");
        scene.data.n = 1000;
        scene.own<EnsembleOptions>() = {10'000, EnsembleInputs::Redrawn};
        WindowDriver user(scene);
        QTRY_VERIFY_WITH_TIMEOUT(user.isShown("ensemble") && user.window().presenter().progressStrip()->isVisible(),
                                 60'000);
        auto* button = user.window().presenter().progressStrip()->findChild<QPushButton*>();
        QTest::mouseClick(button, Qt::LeftButton);
        QCOMPARE(button->text(), "Resume");
        QTest::mouseClick(button, Qt::LeftButton);
        QVERIFY(!user.window().isSettled());
        QVERIFY(user.window().close());
    }
};

FITLAB_SUITE(ControlsTest)

} // namespace fitlab::test

#include "controls_test.moc"
