#include "core/data/dataset.h"
#include "core/data/process.h"
#include "core/scene/edits.h"
#include "core/scene/point_editor.h"
#include "tests/core/checks.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class DatasetTest : public QObject {
    Q_OBJECT

    static Dataset drawn(const QString& settings, const Scene& start = {}) {
        const Scene scene = sceneWith(settings, start);
        return makeDataset(scene.data, scene.seed);
    }

    static Scene withSquares(int rows) {
        Scene scene;
        scene.data.table = tableOfSquares(rows);
        return scene;
    }

private slots:
    void spacesInputsEvenlyWithBothEnds() {
        const Dataset data =
            drawn("data.n=5 data.x_min=2 data.x_max=4 data.noise=0 data.function=custom data.formula=x^2");
        QCOMPARE(toList(data.train.x.col(0)), (std::vector<double>{2, 2.5, 3, 3.5, 4}));
        QCOMPARE(toList(data.train.y), (std::vector<double>{4, 6.25, 9, 12.25, 16}));
        QCOMPARE(data.test.size(), 1000);
        QVERIFY(data.test.x.minCoeff() >= 2 && data.test.x.maxCoeff() <= 4);
        QCOMPARE(drawn("data.n=1").train.x(0, 0), 0.0);
    }

    void raisingNAddsPoints() {
        const Dataset few = drawn("data.spacing=random data.hidden_effect=1 data.n=7");
        const Dataset many = drawn("data.spacing=random data.hidden_effect=1 data.n=50");
        QCOMPARE(toList(many.train.x.col(0).head(7)), toList(few.train.x.col(0)));
        QCOMPARE(toList(many.train.y.head(7)), toList(few.train.y));
        QCOMPARE(toList(many.test.y), toList(few.test.y));
    }

    void sigmaOnlyStretchesTheNoise() {
        const Vector truth = drawn("data.spacing=random data.noise=0").test.y;
        const Vector unit = drawn("data.spacing=random data.noise=1").test.y - truth;
        const Dataset tripled = drawn("data.spacing=random data.noise=3");
        VERIFY_AT_MOST(relativeGap(tripled.test.y - truth, 3 * unit), 1e-14);
        VERIFY_NEAR(unit.squaredNorm() / 1000, 1, 0.15);
        QCOMPARE(*tripled.noiseFloor, 9.0);
    }

    void revealingTheHiddenInputKeepsTheTargets() {
        const Dataset hidden = drawn("data.hidden_effect=3 data.noise=1");
        const Dataset revealed = drawn("data.hidden_effect=3 data.noise=1 data.hidden_revealed=true");
        VERIFY_AT_MOST(relativeGap(revealed.train.y, hidden.train.y), 1e-15);
        QCOMPARE(hidden.inputCount(), 1);
        QCOMPARE(revealed.inputCount(), 2);
        QCOMPARE(*hidden.noiseFloor, 4.0);
        QCOMPARE(*revealed.noiseFloor, 1.0);
    }

    void splitsATableIntoTwoPartsInOrder() {
        const Dataset data = drawn("data.test_fraction=0.3", withSquares(40));
        QCOMPARE(data.test.size(), 12);
        QVERIFY(data.ranges.empty() && !data.noiseFloor);
        std::vector<double> all = toList(data.train.x.col(0));
        QVERIFY(std::ranges::is_sorted(all));
        QVERIFY(
            std::ranges::equal(all, data.tableRows, [](double x, Index row) { return x == static_cast<double>(row); }));
        all.insert(all.end(), data.test.x.col(0).begin(), data.test.x.col(0).end());
        std::ranges::sort(all);
        QCOMPARE(all, toList(Vector::LinSpaced(40, 0, 39)));
        QCOMPARE(drawn("data.test_fraction=0", withSquares(40)).test.size(), 0);
        QCOMPARE(drawn("data.test_fraction=0.9", withSquares(1)).train.size(), 1);
    }

    void keepsTheSplitStable() {
        Scene scene = withSquares(40);
        const Dataset before = drawn("", scene);
        const std::vector<double> heldOut = toList(before.test.y);
        QVERIFY(std::ranges::includes(toList(drawn("data.test_fraction=0.6", scene).test.y), heldOut));
        QVERIFY(toList(drawn("seed=3", scene).test.y) != heldOut);
        PointEditor editor(scene, *scene.data.table);
        editor.remove(before.tableRows.front());
        for (int added = 0; added < 10; ++added)
            editor.add({1.0 * added, -1});
        QCOMPARE(toList(drawn("", scene).test.y), heldOut);
    }
};

FITLAB_SUITE(DatasetTest)

} // namespace fitlab::test

#include "dataset_test.moc"
