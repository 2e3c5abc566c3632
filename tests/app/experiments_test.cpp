#include "core/formats/demos.h"
#include "core/labs/irrelevant_features/nested_models.h"
#include "core/labs/surfaces/surfaces_lab.h"
#include "tests/app/window_driver.h"
#include "tests/support/suite.h"

namespace fitlab::test {

class ExperimentsTest : public QObject {
    Q_OBJECT

private slots:
    void aDragTurnsTheSurfaceAndUndoTurnsItBack() {
        const Scene before = demoNamed("plane-or-bowl");
        WindowDriver user(before);
        user.settle();
        const Figure plane = user.plot("surface-plane").shownFigure();
        const QPoint start = user.pixelOf("surface", 0, 0);
        user.drag(user.plot("surface"), start, start + QPoint(60, 30));
        user.settle();
        QCOMPARE_GT(user.scene().own<SurfaceOptions>().azimuth, before.own<SurfaceOptions>().azimuth);
        QCOMPARE_GT(user.scene().own<SurfaceOptions>().elevation, before.own<SurfaceOptions>().elevation);
        QVERIFY(user.plot("surface-plane").shownFigure() != plane);
        QVERIFY(user.showsFreshResult());
        user.shortcut("Ctrl+Z");
        QVERIFY(user.scene() == before);
    }

    void markersSetTheirParameters() {
        WindowDriver user(demoNamed("hundred-features"));
        user.settle();
        user.drag(user.plot("error-by-inputs"), user.pixelOf("error-by-inputs", 95, 1),
                  user.pixelOf("error-by-inputs", 1, 1));
        user.settle();
        QCOMPARE(user.scene().own<FeatureOptions>().marker, 1);
        QCOMPARE(user.headline(), "Good fit");
    }

    void draggingInAPseudocountCuresTheUnseenWord() {
        WindowDriver user(demoNamed("unseen-word"));
        user.settle();
        QCOMPARE(user.headline(), "The new text gets probability 0");
        user.drag(user.plot("word-likelihood"), user.pixelOf("word-likelihood", 0, -2.2),
                  user.pixelOf("word-likelihood", 1, -2.2));
        user.settle();
        QCOMPARE(user.headline(), "Nothing is ruled out");
    }
};

FITLAB_SUITE(ExperimentsTest)

} // namespace fitlab::test

#include "experiments_test.moc"
