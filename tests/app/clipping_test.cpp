#include "core/numerics/stats/random_stream.h"
#include "core/support/interval.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"
#include "widgets/plot/clipping.h"

#include <QLineF>
#include <QTest>

namespace fitlab::test {

class ClippingTest : public QObject {
    Q_OBJECT

    static constexpr QRectF box{0, 0, 10, 10};

    static double areaOf(const Polyline& polygon) {
        double twice = 0;
        for (qsizetype i = 0; i < polygon.size(); ++i) {
            const QPointF& next = polygon[(i + 1) % polygon.size()];
            twice += polygon[i].x() * next.y() - polygon[i].y() * next.x();
        }
        return std::abs(twice) / 2;
    }

private slots:
    void cutsALineAtTheEdges() {
        QCOMPARE(clippedLine({{1, 1}, {2, 3}, {4, 1}}, box), (QList<Polyline>{{{1, 1}, {2, 3}, {4, 1}}}));
        QCOMPARE(clippedLine({{1, 5}, {3, 15}, {5, 5}}, box), (QList<Polyline>{{{1, 5}, {2, 10}}, {{4, 10}, {5, 5}}}));
        QCOMPARE(clippedLine({{1, 1}, {2, 2}, {3, undefined}, {4, 4}, {5, 5}}, box),
                 (QList<Polyline>{{{1, 1}, {2, 2}}, {{4, 4}, {5, 5}}}));
        QVERIFY(clippedLine({{-5, 1}, {1, -5}}, box).empty());
        QVERIFY(clippedLine({}, box).empty());
    }

    void keepsAsMuchLengthAsLiesInside() {
        RandomStream random(1, Purpose::TestInputs);
        for (int draw = 0; draw < 200; ++draw) {
            const QLineF line{{5 + 9 * random.normal(), 5 + 9 * random.normal()},
                              {5 + 9 * random.normal(), 5 + 9 * random.normal()}};
            double inside = 0;
            for (int step = 0; step < 2000; ++step)
                inside += box.contains(line.pointAt((step + 0.5) / 2000)) ? 1.0 / 2000 : 0;
            const QList<Polyline> pieces = clippedLine({line.p1(), line.p2()}, box);
            VERIFY_NEAR(pieces.empty() ? 0 : QLineF(pieces[0].front(), pieces[0].back()).length() / line.length(),
                        inside, 1e-3);
        }
    }

    void copesWithHugeValues() {
        for (const double far : {1e15, 1e300, infinity}) {
            const QList<Polyline> pieces = clippedLine({{1, 5}, {2, far}, {4, -far}}, box);
            QCOMPARE(pieces.size(), 2);
            VERIFY_AT_MOST(QLineF(pieces[0].back(), {1, 10}).length(), 1e-5);
            VERIFY_AT_MOST(QLineF(pieces[1].back(), {3, 0}).length(), 1e-5);
            VERIFY_NEAR(areaOf(clippedPolygon({{2, far}, {4, far}, {4, -far}, {2, -far}}, box)), 20, 1e-5);
        }
    }

    void cutsAPolygon() {
        QCOMPARE(areaOf(clippedPolygon({{-5, -5}, {20, -5}, {20, 20}, {-5, 20}}, box)), 100.0);
        QCOMPARE(areaOf(clippedPolygon({{0, 0}, {15, 0}, {undefined, 1}, {0, 15}}, box)), 87.5);
        QVERIFY(clippedPolygon({{11, 0}, {15, 0}, {12, 5}}, box).empty());
    }

    void simplifiesOnlyWhatIsStraight() {
        QCOMPARE(simplified({{0, 0}, {1, 0.01}, {2, 0}, {3, 0}, {3, 4}}, 0.1), (Polyline{{0, 0}, {3, 0}, {3, 4}}));
        const Polyline spike{{0, 0}, {0, 9}, {0, 1}};
        QCOMPARE(simplified(spike, 0.1), spike);
    }

    void marksEachStretchOutside() {
        QCOMPARE(exitPoints({{0, 5}, {1, 20}, {3, infinity}, {4, 5}, {5, -9}, {6, undefined}, {12, 20}}, box),
                 (Polyline{{2, 10}, {5, 0}}));
    }
};

FITLAB_SUITE(ClippingTest)

} // namespace fitlab::test

#include "clipping_test.moc"
