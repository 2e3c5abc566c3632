#include "app/document/history.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class HistoryTest : public QObject {
    Q_OBJECT

    /// With 1000 bytes of unsaved points.
    static Revision withPoints(int opening) {
        Revision revision{{}, {}, std::make_shared<SceneFile>(), opening};
        revision.scene.data.points =
            std::make_shared<Table>(Table{.name = {}, .cells = std::vector<double>(125), .rowIds = {}});
        return revision;
    }

    static int undoAll(History& history) {
        int steps = 0;
        for (; history.previous(); ++steps)
            history.undo();
        return steps;
    }

private slots:
    void keepsTheNewestSteps() {
        History history(withPoints(0), {.steps = 5, .bytes = 0});
        for (int seed = 1; seed <= 20; ++seed) {
            Revision next = history.present();
            next.scene.seed = seed;
            history.push(next);
        }
        QCOMPARE(undoAll(history), 5);
        QCOMPARE(history.present().scene.seed, 15);
    }

    void freesTheOldestTablesButKeepsOneStep() {
        for (const auto& [bytes, steps] : {std::pair{3500, 3}, {10, 1}}) {
            History history(withPoints(0), {.bytes = bytes});
            const std::weak_ptr<const Table> first = history.present().scene.data.points;
            for (int edit = 0; edit < 20; ++edit)
                history.push(withPoints(0));
            QVERIFY(first.expired());
            QCOMPARE(undoAll(history), steps);
        }
    }

    void pointsThatWereSetAsideGoLast() {
        History history(withPoints(0), {.bytes = 3500});
        const Scene mine = history.present().scene;
        for (int edit = 0; edit < 20; ++edit)
            history.push(withPoints(1));
        QCOMPARE(history.setAside().size(), 1U);
        QCOMPARE(undoAll(history), 3);
        QVERIFY(history.present().scene == mine);
    }

    void theLimitHoldsWhenEverythingIsSetAside() {
        History history(withPoints(0), {.bytes = 3500});
        for (int opening = 1; opening <= 20; ++opening)
            history.push(withPoints(opening));
        QCOMPARE(undoAll(history), 3);
        QCOMPARE(history.present().opening, 17);
    }
};

FITLAB_SUITE(HistoryTest)

} // namespace fitlab::test

#include "history_test.moc"
