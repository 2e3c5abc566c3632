#include "core/formats/demos.h"
#include "core/labs/descent/descent.h"
#include "core/labs/descent/descent_lab.h"
#include "core/labs/fit/guess.h"
#include "tests/app/window_driver.h"
#include "tests/support/suite.h"

#include <QToolButton>

namespace fitlab::test {

class GesturesTest : public QObject {
    Q_OBJECT

    static Points pointsNamed(WindowDriver& user, const QString& name) {
        user.settle();
        for (const Layer& layer : user.plot("fit").shownFigure().layers) {
            if (seriesOf(layer).name == name)
                return std::get<Points>(layer);
        }
        return {};
    }

private slots:
    void aDraggedPointMovesAloneAndUndoPutsItBack() {
        WindowDriver user;
        const Points before = pointsNamed(user, "training");
        const QPoint start = user.pixelOf("fit", before.x[5], before.y[5]);
        user.moveTo(user.plot("fit"), start);
        QCOMPARE(user.plot("fit").cursor().shape(), Qt::OpenHandCursor);
        user.drag(user.plot("fit"), start, user.pixelOf("fit", -0.3, 1.5));
        Points after = pointsNamed(user, "training");
        QVERIFY(std::abs(after.x[5] + 0.3) < 0.01 && std::abs(after.y[5] - 1.5) < 0.02);
        QVERIFY(user.showsFreshResult());
        after.x[5] = before.x[5];
        after.y[5] = before.y[5];
        QVERIFY(after == before);
        user.shortcut("Ctrl+Z");
        QVERIFY(user.scene() == Scene{});
    }

    void clickAddsAndRightClickRemoves() {
        WindowDriver user;
        user.settle();
        const QPoint place = user.pixelOf("fit", 0, 1.5);
        QTest::mouseClick(&user.plot("fit"), Qt::LeftButton, {}, place);
        const Points added = pointsNamed(user, "training");
        QCOMPARE(added.x.size(), 19U);
        QTest::mouseClick(&user.plot("fit"), Qt::RightButton, {}, user.pixelOf("fit", added.x[0], added.y[0]));
        QCOMPARE(pointsNamed(user, "training").x, Values(added.x.begin() + 1, added.x.end()));
        user.click("new-data");
        QVERIFY(!user.scene().data.points && user.message().contains("Undo"));
    }

    void theLastPointStays() {
        Scene scene;
        scene.data.n = 1;
        WindowDriver user(scene);
        const Points only = pointsNamed(user, "training");
        QTest::mouseClick(&user.plot("fit"), Qt::RightButton, {}, user.pixelOf("fit", only.x[0], only.y[0]));
        QVERIFY(user.scene() == scene && user.message().contains("last point"));
    }

    void markersSetWhatTheirAxisShows() {
        WindowDriver user;
        user.settle();
        user.drag(user.plot("errors"), user.pixelOf("errors", 12, 0.5), user.pixelOf("errors", 4, 0.5));
        QCOMPARE(user.scene().model.degree, 4);
        user.trigger("demo-ridge");
        user.drag(user.plot("path"), user.pixelOf("path", 1e-7, 0), user.pixelOf("path", 0.1, 0));
        QCOMPARE_LT(std::abs(std::log10(user.scene().model.lambda) + 1), 0.1);
        user.trigger("demo-curves-underfit");
        user.drag(user.plot("learning-curve"), user.pixelOf("learning-curve", 200, 0.3),
                  user.pixelOf("learning-curve", 10, 0.3));
        QCOMPARE(user.plot("fit-at-size").shownFigure().title, "The fit to 10 of the 200 points");
        user.trigger("demo-tradeoff");
        user.drag(user.plot("ensemble"), user.pixelOf("ensemble", 0.4, 0), user.pixelOf("ensemble", -0.5, 0));
        QCOMPARE_LT(std::abs(user.scene().show.probeX.value_or(0) + 0.5), 0.01);
    }

    void draggingACentrePlacesThemAll() {
        WindowDriver user(demoNamed("universal"));
        const Points centres = pointsNamed(user, "centres");
        const int axis = qRound(user.plot("fit").frame().area().bottom());
        user.drag(user.plot("fit"), {user.pixelOf("fit", centres.x[4], 0).x(), axis},
                  {user.pixelOf("fit", 0.1, 0).x(), axis});
        QCOMPARE(user.scene().model.centres, Centres::Manual);
        QCOMPARE(user.scene().model.manualCentres.size(), centres.x.size());
        QCOMPARE_LT(std::abs(user.scene().model.manualCentres[4][0] - 0.1), 0.01);
        QTest::mouseClick(&user.plot("fit"), Qt::LeftButton, {}, {user.pixelOf("fit", 0.62, 0).x(), axis - 3});
        QCOMPARE(user.scene().model.manualCentres.size(), centres.x.size() + 1);
    }

    void weightBarsAreDraggedToFitByHand() {
        WindowDriver user(demoNamed("line-or-parabola"));
        user.click("guess.active");
        user.drag(user.plot("weights"), user.pixelOf("weights", 2, 0), user.pixelOf("weights", 2, 1.5));
        QCOMPARE_LT(std::abs(user.scene().own<GuessOptions>().weights.at(2) - 1.5), 0.06);
        user.click("optimum");
        QCOMPARE(user.headline(), "The optimum is lower");
    }

    void pointsArePaintedWithTheChosenClass() {
        WindowDriver user(demoNamed("softmax"));
        user.click("C");
        user.drag(user.plot("boundary"), user.pixelOf("boundary", -1, 1), user.pixelOf("boundary", -0.5, 1));
        const auto painted = user.scene().classes.points;
        QVERIFY(painted && painted->rowCount() > demoNamed("softmax").classes.n + 1);
        QCOMPARE(painted->cells.back(), 2);
        QVERIFY(user.showsFreshResult() && user.window().document().present().hasUnsavedPoints());
        user.shortcut("Ctrl+Z");
        QVERIFY(!user.scene().classes.points);
    }

    void descentIsStartedSteppedScrubbedAndPlayed() {
        WindowDriver user(demoNamed("search-bias"));
        user.settle();
        QTest::mouseClick(&user.plot("descent-path"), Qt::LeftButton, {}, user.pixelOf("descent-path", 0.5, 0.2));
        QVERIFY(std::abs(user.scene().own<DescentPlan>().start[0] - 0.5) < 0.02 &&
                std::abs(user.scene().own<DescentPlan>().start[1] - 0.2) < 0.02);
        user.click("step-back");
        QCOMPARE(user.scene().own<DescentView>().step, 9);
        user.click("rewind");
        user.click("step");
        QCOMPARE(user.scene().own<DescentView>().step, 1);
        user.drag(user.plot("descent-loss"), user.pixelOf("descent-loss", 1, 0.4),
                  user.pixelOf("descent-loss", 5, 0.4));
        QCOMPARE(user.scene().own<DescentView>().step, 5);
        user.click("descent.step");
        QTRY_VERIFY(user.scene().own<DescentView>().step > 7);
        user.click("descent.step");
        QVERIFY(!user.window().document().inGesture() && user.showsFreshResult());
    }

    void hoveringAWeightLightsItsTerm() {
        WindowDriver user(demoNamed("rbf-right"));
        user.settle();
        const QImage unlit = user.plot("weighted-features").grab().toImage();
        user.moveTo(user.plot("weights"), user.pixelOf("weights", 3, 0));
        QVERIFY(user.plot("weights").hovered().value_or(Hit{}).reading.startsWith("φ₃"));
        QCOMPARE(user.window().findChild<EquationView*>()->highlightedLink(), 3);
        QVERIFY(user.plot("weighted-features").grab().toImage() != unlit);
    }

    void zoomStaysOutOfTheSceneAndDoubleClickResetsIt() {
        WindowDriver user;
        user.settle();
        PlotView& plot = user.plot("fit");
        const Interval whole = plot.frame().xAxis().range;
        const QPoint place = user.pixelOf("fit", 0, 1.5);
        QWheelEvent wheel(place, plot.mapToGlobal(place), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&plot, &wheel);
        QCOMPARE(plot.frame().xAxis().range.width(), 0.64 * whole.width());
        QTest::mouseDClick(user.window().windowHandle(), Qt::LeftButton, {}, plot.mapTo(&user.window(), place));
        QVERIFY(plot.frame().xAxis().range == whole);
        QVERIFY(user.scene() == Scene{});
    }

    void aZoomedPlotIsPannedAndReadsOffItsCurve() {
        WindowDriver user;
        user.settle();
        PlotView& plot = user.plot("errors");
        const QPoint middle = plot.frame().area().center().toPoint();
        plot.setFocus();
        for (const Qt::Key key : {Qt::Key_Period, Qt::Key_Plus})
            QTest::keyClick(&plot, key);
        const QPointF grabbed = plot.frame().valuesAt(middle - QPoint(90, 0));
        user.drag(plot, middle - QPoint(90, 0), middle - QPoint(40, 20));
        QVERIFY(QLineF(plot.frame().pixel(grabbed.x(), grabbed.y()), middle - QPoint(40, 20)).length() < 0.01);
        QVERIFY(user.scene() == Scene{});
        plot.resetZoom();
        const Figure figure = plot.shownFigure();
        const Line& test = std::get<Line>(
            *std::ranges::find(figure.layers, "test", [](const Layer& layer) { return seriesOf(layer).name; }));
        user.moveTo(plot, user.pixelOf("errors", 5.1, test.y[5]));
        QVERIFY(plot.hovered().value_or(Hit{}).reading.startsWith("test  (5;"));
    }

    void aPlotEnlargesToFillTheLab() {
        WindowDriver user;
        user.settle();
        QTest::mouseClick(user.plot("weights").parentWidget()->findChild<QToolButton*>("enlarge"), Qt::LeftButton);
        QVERIFY(!user.isShown("fit"));
        QCOMPARE(user.plot("weights").parentWidget()->size(), user.window().labView().grid().size());
        user.shortcut("Esc");
        QVERIFY(user.isShown("fit"));
    }
};

FITLAB_SUITE(GesturesTest)

} // namespace fitlab::test

#include "gestures_test.moc"
