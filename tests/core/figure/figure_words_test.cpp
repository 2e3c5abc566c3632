#include "core/figure/figure_csv.h"
#include "core/figure/figure_numbers.h"
#include "core/figure/figure_words.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class FigureWordsTest : public QObject {
    Q_OBJECT

    static Figure plotOf(const std::vector<Layer>& layers) {
        return {.id = "a", .title = "A", .x = {"x", {0, 4}}, .y = {"error", {0, 10}}, .layers = layers};
    }

    static Line curve(const QString& name, const Values& y) { return {{name, Role::Model}, {0, 1, 2, 3, 4}, y}; }

private slots:
    void aCurveTellsItsShape_data() {
        QTest::addColumn<Values>("y");
        QTest::addColumn<QString>("words");
        QTest::newRow("valley") << Values{6, 2, 1, 3, 9}
                                << "falls from 6 to its lowest, 1, at x = 2, and then rises to 9.";
        QTest::newRow("hill") << Values{1, 8, 7, 3, 2}
                              << "rises from 1 to its highest, 8, at x = 1, and then falls to 2.";
        QTest::newRow("a dip too small to see")
            << Values{1, 4, 3.9, 6, 9} << "rises from 1 to 9, and is lowest at x = 0.";
        QTest::newRow("broken") << Values{9, undefined, 4, 2, undefined}
                                << "falls from 9 to 2, and is lowest at x = 3.";
        QTest::newRow("level") << Values{5, 5.1, 5, 5, 5} << "is nearly level, between 5 and 5.1.";
        QTest::newRow("wiggly") << Values{2, 8, 1, 9, 3}
                                << "turns 3 times, and is lowest, 1, at x = 2, and highest, 9, at x = 3.";
    }

    void aCurveTellsItsShape() {
        QFETCH(Values, y);
        QFETCH(QString, words);
        QCOMPARE(figureInWords(plotOf({curve("%2", y)})),
                 "A plot of error against x, with: %2. The curve “%2” " + words);
    }

    void onlyTheMainSeriesAreToldInFull() {
        const Points points{trainingSeries(), {4, 0, 2}, {9, 8, 1}};
        const Line truth{truthSeries(), {0, 4}, {1, 2}};
        QCOMPARE(figureInWords(plotOf({truth, points, curve("fit", {5, 5, 5, 5, 5})})),
                 "A plot of error against x, with: truth, training (3 points), fit. The curve “fit” is nearly level, "
                 "between 5 and 5. The points “training” tend to fall and then rise, and the lowest is 1, at x = 2.");
    }

    void pointsAreReadFromLeftToRight() {
        const auto tables = numbersOf(plotOf({Points{trainingSeries(), {4, 0, 2}, {9, undefined, 1}}}));
        QCOMPARE(tables.size(), 1U);
        QVERIFY(tables[0].rows == std::vector<std::size_t>({2, 0}));
        QCOMPARE(tables[0].reading(0), "x 2; error 1");
    }

    void curvesWithTheSameXShareATable() {
        const Line other{{"other", Role::Truth}, {0, 4}, {1, 2}};
        const auto tables = withCurvesJoined(
            numbersOf(plotOf({curve("=a", {1, 2, 3, 4, 0.123456789}), other, curve("b", {5, 6, 7, 8, 9})})));
        QCOMPARE(tables.size(), 2U);
        QCOMPARE(numbersToCells(tables[0]), "x\t'=a\tb\n0\t1\t5\n1\t2\t6\n2\t3\t7\n3\t4\t8\n4\t0.123456789\t9\n");
    }
};

FITLAB_SUITE(FigureWordsTest)

} // namespace fitlab::test

#include "figure_words_test.moc"
