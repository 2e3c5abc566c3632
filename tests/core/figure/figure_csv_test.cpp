#include "core/figure/figure_csv.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class FigureCsvTest : public QObject {
    Q_OBJECT

    static QByteArray rowsOf(const Layer& layer) {
        return figuresToCsv({{.id = "p", .title = "", .layers = {layer}}}).mid(figuresToCsv({}).size());
    }

private slots:
    void writesEveryKindOfLayer() {
        const Series series{"s"};
        QCOMPARE(figuresToCsv({}), "\xEF\xBB\xBFplot,series,x,y,y2\n");
        QCOMPARE(rowsOf(Line{series, {-1, 2, 3}, {1.0 / 3, undefined, infinity}}),
                 "p,\"s\",-1,0.3333333333333333,\np,\"s\",2,,\np,\"s\",3,,\n");
        QCOMPARE(rowsOf(Points{series, {1}, {}}), "p,\"s\",1,,\n");
        QCOMPARE(rowsOf(Band{series, {1}, {2}, {3}}), "p,\"s\",1,3,2\n");
        QCOMPARE(rowsOf(Bars{series, {1}, {3}, {2}}), "p,\"s\",1,3,2\n");
        QCOMPARE(rowsOf(Gaps{series, {1}, {2}, {3}}), "p,\"s\",1,2,3\n");
        QCOMPARE(rowsOf(Rule{series, 4, true}), "p,\"s\",4,,\n");
        QCOMPARE(rowsOf(Rule{series, 4, false}), "p,\"s\",,4,\n");
        QCOMPARE(rowsOf(Lines{series, {1}, {{2}, {3}}, {"w"}}), "p,\"w\",1,2,\np,\"s #2\",1,3,\n");
    }

    void writesTablesAndParts() {
        const Figure figure{.id = "p", .title = "", .part = 2, .table = ScoreTable{{"a", "b"}, {{{"s"}, {1, 2}}}}};
        QCOMPARE(figuresToCsv({figure}), "\xEF\xBB\xBFplot,series,x,y,y2\np-2,\"s: a\",,1,\np-2,\"s: b\",,2,\n");
    }

    void textStaysText() {
        QCOMPARE(rowsOf(Rule{{"λ, \"b\"\nc"}, 1}), "p,\"λ, \"\"b\"\"\nc\",,1,\n");
        for (const QString name : {"=1+1", "+1", "-1", "@a", "\ta"})
            QCOMPARE(rowsOf(Rule{{name}, -1}), QString("p,\"'" + name + "\",,-1,\n").toUtf8());
    }
};

FITLAB_SUITE(FigureCsvTest)

} // namespace fitlab::test

#include "figure_csv_test.moc"
