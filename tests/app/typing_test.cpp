#include "core/formats/demos.h"
#include "tests/app/window_driver.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QMenu>
#include <QTest>

namespace fitlab::test {

/// Checking homework: typed points, matrices, knots and predictions.
class TypingTest : public QObject {
    Q_OBJECT

    /// Types each number and Enter, without waiting for any result.
    static void typeNumbers(WindowDriver& user, const QString& numbers) {
        for (const QString& number : numbers.split(' ')) {
            for (const QChar character : number)
                QTest::keyClick(QApplication::focusWidget(), character.toLatin1());
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        }
        user.settle();
    }

private slots:
    void homeworkIsTypedByKeysAlone() {
        WindowDriver user;
        user.shortcut("Ctrl+Shift+N");
        QCOMPARE(user.headline(), "No points yet");
        typeNumbers(user, "0 1 1 3 2 2 3 -5.x");
        QVERIFY2(user.message().contains("“-5.x” is not a number"), qPrintable(user.message()));
        typeNumbers(user, "5 4 4");
        QCOMPARE(user.scene().data.table->cells, (Values{0, 1, 1, 3, 2, 2, 3, 5, 4, 4}));
        user.key(Qt::Key_Escape);
        user.key(Qt::Key_Right);
        QCOMPARE(user.scene().model.degree, 2);
        QCOMPARE(user.plot("normal-equations").shownFigure().grids[2].cells, (Values{15, 38, 120}));
        user.shortcut("Ctrl+L");
    }

    void aNumberLightsItsPointAndFollowsItsDrag() {
        WindowDriver user(demoNamed("normal-equations"));
        PlotView& design = user.plot("design-matrix");
        const QImage unlit = user.plot("working-fit").grab().toImage();
        user.moveTo(design, design.grids().bounds().bottomRight().toPoint() - QPoint(12, 8));
        QCOMPARE(design.hovered()->highlight.point, QPointF(4, 4));
        QVERIFY(user.plot("working-fit").grab().toImage() != unlit);
        user.drag(user.plot("working-fit"), user.pixelOf("working-fit", 2, 2), user.pixelOf("working-fit", 2, 4));
        QCOMPARE_LT(std::abs(user.plot("normal-equations").shownFigure().grids[2].cells[0] - 17), 0.1);
    }

    void aLargeMatrixIsElidedToFit() {
        WindowDriver user(sceneWith("lab=working data.n=500 model.degree=25 model.penalty=l2"));
        for (const char* id : {"design-matrix", "normal-equations"})
            QVERIFY(user.plot(id).frame().area().adjusted(-1, -1, 1, 1).contains(user.plot(id).grids().bounds()));
    }

    void theCoefficientsCopyAsCells() {
        WindowDriver user(sceneWith("working.view=coefficients model.degree=1", demoNamed("normal-equations")));
        auto* menu = user.plot("coefficients").parentWidget()->findChild<QMenu*>();
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->findChild<QAction*>("copy-numbers")).center());
        QVERIFY(QGuiApplication::clipboard()->text().contains("\nx\t0.8\t"));
    }

    void aKnotIsDraggedAndStaysWithinTheData() {
        WindowDriver user(sceneWith("model.basis=spline model.knot_count=1 model.degree=1"));
        PlotView& plot = user.plot("fit");
        const auto knotAt = [&plot] {
            const Figure figure = plot.shownFigure();
            return plot.frame().pixelOf(std::get<Points>(figure.layers.back()), 0).toPoint();
        };
        user.drag(plot, knotAt(), {user.pixelOf("fit", 0.5, 0).x(), knotAt().y()});
        QCOMPARE_LT(std::abs(user.scene().model.manualKnots.at(0) - 0.5), 0.02);
        user.drag(plot, knotAt(), {plot.width() - 1, knotAt().y()});
        QVERIFY(user.scene().model.manualKnots.at(0) > 0.98 && user.scene().model.manualKnots.at(0) < 1);
    }

    void aPredictionBeyondTheDataWidensThePlotAndSaysSo() {
        WindowDriver user(sceneWith("model.degree=1"));
        user.type("predict.at", "7");
        QVERIFY(user.plot("fit").shownFigure().x.range.contains(7));
        QVERIFY(user.plot("prediction-table").shownFigure().notes->front().contains("beyond the training data"));
    }
};

FITLAB_SUITE(TypingTest)

} // namespace fitlab::test

#include "typing_test.moc"
