#include "core/figure/axis.h"
#include "core/numerics/stats/random_stream.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class AxisTest : public QObject {
    Q_OBJECT

    static QString labelsOf(const Axis& axis, int most) {
        QStringList labels;
        for (const Tick& tick : ticksOf(axis, most))
            labels << tick.label;
        return labels.join(' ');
    }

private slots:
    void aSqueezedAxisHoldsEverythingAndKeepsItsPlainPart() {
        for (const Scale scale : {Scale::Linear, Scale::Log}) {
            for (const double far : {30.0, 1e12, 1e200}) {
                const Axis axis = squeezedToHold({"error", {0.01, 3}, scale}, {0, 0.05, far});
                const Interval frame = axis.positions();
                QVERIFY(frame.contains(axis.position(0)) && frame.contains(axis.position(far)));
                QCOMPARE_GT((axis.position(3) - axis.position(0.01)) / frame.width(), 0.4);
                QCOMPARE(axis.position(2), (Axis{"error", {0.01, 3}, scale}).position(2));
                for (const double value : {0.001, 1.0, 4.0, far})
                    QCOMPARE_LT(std::abs(axis.valueAt(axis.position(value)) / value - 1), 1e-9);
                const std::vector<Tick> ticks = ticksOf(axis, 6);
                QVERIFY2(ticks.size() >= 3 && ticks.size() <= 9 && (far < 100 || ticks.back().value > 3),
                         qPrintable(labelsOf(axis, 6)));
            }
        }
    }
    void choosesRoundTicks() {
        QCOMPARE(labelsOf({"", {-1, 1}}, 5), "−1 −0.5 0 0.5 1");
        QCOMPARE(labelsOf({"", {0, 0.3}}, 3), "0 0.1 0.2 0.3");
        QCOMPARE(labelsOf({"", {1999, 2021}}, 3), "2000 2010 2020");
        QCOMPARE(labelsOf({.label = "", .range = {-0.5, 2.5}, .wholeNumbers = true}, 20), "0 1 2");
        QCOMPARE(labelsOf({.label = "", .range = {-1, 2}, .wholeNumbers = true, .names = {"a", "b"}}, 9), "a b");
        QCOMPARE(labelsOf({"", {1e-6, 1e3}, Scale::Log}, 3), "10⁻⁶ 10⁻³ 1 10³");
        QCOMPARE(labelsOf({"", {1, 10}, Scale::Log}, 5), "1 2 5 10");
        QCOMPARE(labelsOf({"", {-100, 100}, Scale::SignedLog}, 5), "−100 −10 0 10 100");
    }

    void hasNoTicksWithoutARange() {
        for (const Interval range : {Interval(), Interval{1, 1}, Interval{0, infinity}, Interval{undefined, 1}})
            QVERIFY(ticksOf({"", range}, 5).empty());
        QVERIFY(ticksOf({"", {0, 1}, Scale::Log}, 5).empty());
    }

    void ticksAreInsideInOrderAndDistinct() {
        RandomStream random(1, Purpose::TestInputs);
        for (int draw = 0; draw < 3000; ++draw) {
            const auto scale = static_cast<Scale>(draw % 3);
            const double size = std::pow(10, 40 * random.uniform() - 20);
            const double low = scale == Scale::Log ? size : size * random.normal();
            const Axis axis{"", {low, low + size * std::pow(10, 20 * random.uniform() - 10)}, scale};
            const int most = 2 + draw % 8;
            const std::vector<Tick> ticks = ticksOf(axis, most);
            const QByteArray shown = QString("draw %1: %2").arg(draw).arg(labelsOf(axis, most)).toUtf8();
            QVERIFY2(ticks.size() >= 2, shown.constData());
            QVERIFY2(std::ssize(ticks) <= most + 3, shown.constData());
            for (std::size_t i = 0; i < ticks.size(); ++i) {
                QVERIFY2(padded(axis.range, 1e-4).contains(ticks[i].value), shown.constData());
                QVERIFY2(i == 0 || (ticks[i - 1].value < ticks[i].value && ticks[i - 1].label != ticks[i].label),
                         shown.constData());
            }
            VERIFY_NEAR(axis.valueAt(axis.position(low)) / low, 1, 1e-12);
        }
    }

    void holdsItsRangeDuringADrag() {
        const Axis held{"y", {0, 1}};
        QVERIFY(heldAxis(held, {"y", {0.5, 3}}) == held);
        QVERIFY(heldAxis(held, {"y", {0.5, 3}, Scale::Linear, Hold::Grow}).range == (Interval{0, 3}));
        QVERIFY(heldAxis(held, {"y", {0.5, 3}, Scale::Linear, Hold::Never}).range == (Interval{0.5, 3}));
        QVERIFY(heldAxis(held, {"other", {0.5, 3}}).range == (Interval{0.5, 3}));
    }

    void givesEveryRangeSomeRoom() {
        QVERIFY(padded({0, 10}, 0.1) == (Interval{-1, 11}));
        for (const Interval range : {Interval(), Interval{0, 0}, Interval{-4, -4}})
            QVERIFY(padded(range, 0.1).width() > 0);
    }
};

FITLAB_SUITE(AxisTest)

} // namespace fitlab::test

#include "axis_test.moc"
