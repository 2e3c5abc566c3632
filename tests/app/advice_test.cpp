#include "core/formats/demos.h"
#include "core/labs/lab.h"
#include "core/lessons/staging.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"

#include <QPushButton>
#include <QSlider>

namespace fitlab::test {

/// What stands around the plots, and what they say under the pointer.
class AdviceTest : public QObject {
    Q_OBJECT

    static double testErrorOf(WindowDriver& user) {
        return std::ranges::find(user.window().labView().verdictBar().scores(), measures::testError, &Score::measure)
            ->value;
    }

private slots:
    void adviceIsOneClickOrOneKeyAndCanBeUndone() {
        WindowDriver user(demoNamed("wiggly"));
        user.settle();
        const double before = testErrorOf(user);
        VERIFY_MENTIONS(user.find<QPushButton>("advice-1").toolTip(), "the test MSE falls");
        user.click("advice-1");
        QCOMPARE_LT(testErrorOf(user), before);
        user.shortcut("Ctrl+Z");
        QCOMPARE(testErrorOf(user), before);
        for (int presses = 0; presses < 100 && !user.find<QPushButton>("advice-1").hasFocus(); ++presses)
            user.key(Qt::Key_Tab);
        user.key(Qt::Key_Space);
        QCOMPARE_LT(testErrorOf(user), before);
    }

    void oldAdviceCannotBePressedAndADragMovesNothing() {
        WindowDriver user(demoNamed("wiggly"));
        user.settle();
        const auto& button = user.find<QPushButton>("advice-1");
        user.window().document().submit({}, [](Scene& scene) { ++scene.seed; });
        QVERIFY(!button.isEnabled());
        user.settle();
        const QRect plots = user.window().labView().grid().geometry();
        auto& slider = user.find<QSlider>("model.degree");
        user.press(slider, WindowDriver::handleOf(slider, slider.value()));
        for (const int degree : {7, 2, 0, 17}) {
            user.moveTo(slider, WindowDriver::handleOf(slider, degree));
            user.settle();
            QVERIFY(!button.isEnabled());
            QCOMPARE(user.window().labView().grid().geometry(), plots);
        }
        user.release(slider, WindowDriver::handleOf(slider, 17));
        user.settle();
        QVERIFY(button.isVisible() && button.isEnabled());
    }

    void whatALabNeedsIsOneClick() {
        WindowDriver user(demoNamed("count-parameters"));
        user.click("lab-descent");
        QVERIFY(user.scene().model.hasPenalty());
        user.click("meet-need");
        QVERIFY(!user.scene().model.hasPenalty() && !user.isShown("meet-need"));
    }

    void whateverHidesAPartWithholdsAdviceAndTheRestatedEquation() {
        Report report;
        report.advice = {{LabAction{"advice-1", "Use degree 2", {}}}};
        report.equation.restated.emplace_back();
        report.keepsTestSealed = true;
        for (const HiddenParts hidden :
             {HiddenParts::None, HiddenParts::Verdict, HiddenParts::Solution, HiddenParts::TestSet,
              HiddenParts::Outcome, HiddenParts::OutcomeAndScores, HiddenParts::Quality}) {
            const Report shown = staged(report, {}, {.hidden = hidden});
            QCOMPARE(shown.advice->empty(), hidden != HiddenParts::None);
            QCOMPARE(shown.equation.restated.empty(), hidden != HiddenParts::None);
        }
    }

    void theRestatedEquationHasItsOwnLine() {
        const Equation equation{"ŷ =", {{"2 z", 1}}, {}, {{"predicted height =", {{"4 age", -1}}, {}}}};
        const auto pieces = layOutEquation(equation, 500, 16, Theme::light());
        const auto topOf = [&](const char* text) {
            return std::ranges::find(pieces, QString(text), &EquationPiece::text)->area.top();
        };
        QCOMPARE(topOf("2 z"), 0);
        QCOMPARE(topOf("4 age"), 28);
    }

    void aSurfaceIsReadUnderThePointer() {
        WindowDriver user(demoNamed("plane-or-bowl"));
        user.settle();
        PlotView& plot = user.plot("surface");
        const Figure figure = plot.shownFigure();
        const auto& shapes = std::get<Sketch>(figure.layers.front()).shapes;
        const auto dot = std::ranges::find(shapes, Sketch::Kind::Dot, &Sketch::Shape::kind);
        user.moveTo(plot, user.pixelOf("surface", dot->x[0], dot->y[0]));
        QVERIFY(plot.hovered());
        VERIFY_MENTIONS(plot.hovered()->reading, "ŷ = ");
        QCOMPARE(plot.hovered()->reading, dot->style.name);
    }
};

FITLAB_SUITE(AdviceTest)

} // namespace fitlab::test

#include "advice_test.moc"
