#include "core/formats/examples.h"
#include "core/formats/tables/table_import.h"
#include "core/labs/lab.h"
#include "tests/core/checks.h"
#include "tests/core/tables.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

namespace fitlab::test {

class TableFileTest : public QObject {
    Q_OBJECT

private slots:
    void aCharacterMayStraddleTwoPiecesOfALongFile() {
        const QString rows = QString("1\t😀😀😀😀\n2\t😡😡😡😡\n").repeated(10'000);
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE, QStringConverter::Utf8}) {
            for (int padding = 0; padding < 4; ++padding) {
                const QString text = "x\ty" + QString(padding, ' ') + '\n' + rows;
                const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
                QCOMPARE(imported(bytes, {"x"}, "y").table.labels, (QStringList{"😀😀😀😀", "😡😡😡😡"}));
            }
        }
    }

    void readsTheSameRows_data() {
        QTest::addColumn<QByteArray>("text");
        const std::vector<std::pair<const char*, QByteArray>> cases{
            {"plain", "x,y\n1,2\n-3.5,4e2\n"},
            {"no last newline", "x,y\n1,2\n-3.5,400"},
            {"BOM", "\xEF\xBB\xBF\"x\",y\n1,2\n-3.5,400\n"},
            {"CRLF", "x,y\r\n1,2\r\n-3.5,400\r\n"},
            {"CR", "x,y\r1,2\r-3.5,400\r"},
            {"quotes", "\"x\",\"y\"\n\"1\",\"2\"\n-3.5,\"400\"\n"},
            {"spaces", " x , y \n 1, +2 \n-3.5 ,400\n"},
            {"blank lines", "\nx,y\n\n1,2\n  \n,\n-3.5,400\n\n"},
            {"semicolons", "x;y\n1;2\n-3.5;400\n"},
            {"tabs", "x\tnote\ty\n1\t\t2\n-3.5\ta,b\t400\n"},
            {"semicolons after a blank line", "\n \nx;y\n1;2\n-3.5;400\n"},
            {"tabs after a blank line", "\r\nx\ty\r\n1\t2\r\n-3.5\t400\r\n"},
            {"commas in a quoted name", "\"a,b,c,d\";x;y\nq;1;2\nr;-3.5;400\n"},
            {"a name on two lines", "\"long\nname\";x;y\nq;1;2\nr;-3.5;400\n"},
            {"an inch mark in a name", "size 5\";x;y\nq;1;2\nr;-3.5;400\n"},
            {"decimal commas", "x;y\n1;2\n-3,5;400\n"},
            {"quoted decimal commas", "x,y\n1,2\n\"-3,5\",400\n"},
            {"aligned spaces", "   x      y\n   1      2\n-3.5    400\n"},
            {"a title", "Results of 2024\n\nx,y\n1,2\n-3.5,400\n"},
            {"a padded title", "Results,\n,\nx,y\n1,2\n-3.5,400\n"},
            {"comments", "# by hand\nx,y\n1,2\n# later\n-3.5,400\n"},
            {"Excel's hint", "sep=;\nx;y\n1;2\n-3.5;400\n"},
            {"pandas' index", ",x,y\n0,1,2\n1,-3.5,400\n"},
            {"R's index", "\"x\" \"y\"\n\"1\" 1 2\n\"2\" -3.5 400\n"},
            {"NumPy's header", "# x y\n1.0e+00 2.0e+00\n-3.5e+00 4.0e+02\n"},
            {"a typeset minus", "x,y\n1,2\n−3.5,400\n"},
            {"trailing separators", "x;y;\n1;2;\n-3.5;400;\n"},
            {"UTF-16", QStringEncoder(QStringConverter::Utf16LE,
                                      QStringConverter::Flag::WriteBom)(u"x\ty\r\n1\t2\r\n-3.5\t400\r\n")},
            {"cells on several lines", "x,note,y\n1,\"a\n\n\"\"b\"\",c\",2\n-3.5,5\" nail,400\n"}};
        for (const auto& [name, text] : cases)
            QTest::newRow(name) << text;
    }

    void readsTheSameRows() {
        QFETCH(QByteArray, text);
        const ImportedTable read = imported(text, {"X"}, "Y");
        QVERIFY(withoutOrigin(read.table) == (Table{"data.csv", {"x"}, "y", {1, 2, -3.5, 400}, {}}));
        QCOMPARE(warningsOf(read), QString());
    }

    void namesTheLinesLeftOut() {
        const ImportedTable read =
            imported("x,note,y\r\n1,\"a\r\nb\",2\r\n\r\nNA,,3\r\n4,,\r\n5,6\r\n7,\"\n\",1e200\n8,text,9\n", {"x"}, "y");
        QCOMPARE(read.table.cells, (std::vector<double>{1, 2, 8, 9}));
        for (const char* part : {"data.csv", "4 of 6 rows", "line 5 has “NA” for x", "line 6 has no value for y",
                                 "line 7 has 2 cells", "line 8 has “1e200”"})
            VERIFY_MENTIONS(warningsOf(read), part);
        VERIFY_MENTIONS(warningsOf(imported("x,y\n1,2\n" + QByteArray("nan,inf\n").repeated(8))),
                        "line 7 has “nan” for x, not a usable number; and 3 more (8, 9, 10)");
    }

    void infinitiesDoNotTurnNumbersIntoLabels() {
        const ImportedTable read = imported("x,y\n1,2\n2,inf\n3,-Inf\n4,+Infinity\n5,∞\n");
        QCOMPARE(read.table.cells, (std::vector<double>{1, 2}));
        VERIFY_MENTIONS(warningsOf(read), "line 4 has “-Inf” for y");
        QCOMPARE(imported("x,y\n1,inf\n2,sup\n3,inf\n").table.labels, (QStringList{"inf", "sup"}));
    }

    void leavesOutTotals() {
        const ImportedTable read = imported("shop,x,y\na,1,2\nb,3,4\nc,5,7\nTotal,9,13\n", {"x"}, "y");
        QCOMPARE(read.table.rowCount(), 3);
        VERIFY_MENTIONS(warningsOf(read), "line 5 is a row of totals");
        VERIFY_MENTIONS(warningsOf(imported("x,y\n1,2\n3,4\n5,7\n9,13\n")), "line 5 is the sum");
    }

    void takesUnitsIntoTheNames() {
        const Table table = imported("time,speed\ns,m/s\n1,2\n3,4\n").table;
        QCOMPARE(table.inputNames.front() + '|' + table.targetName, "time (s)|speed (m/s)");
        QCOMPARE(imported("x,price\n1,$2.50\n2,\"$1,200.00\"\n").table.targetName, "price ($)");
    }

    void saysWhenThereIsNoHeader() {
        const ImportedTable read = imported("1,2\n3,4\n");
        QCOMPARE(read.table.cells, (std::vector<double>{1, 2, 3, 4}));
        VERIFY_MENTIONS(warningsOf(read), "--header 1");
        QCOMPARE(cellsOf("1,2\n3,4\n", {.headerLine = 1}), (std::vector<double>{3, 4}));
    }

    void anAmbiguousMarkIsSettledByAnotherCellOrTheOption() {
        const QByteArray text = "x\ty\n1\t1,234\n2\t5,678\n";
        VERIFY_REFUSED(imported(text), "--decimal");
        QCOMPARE(cellsOf(text, {.decimal = DecimalMark::Point})[1], 1234);
        QCOMPARE(cellsOf(text, {.decimal = DecimalMark::Comma})[1], 1.234);
        const QByteArray many = text + QByteArray("3\t7\n").repeated(2000);
        QCOMPARE(cellsOf(many + "4\t0,5\n")[1], 1.234);
        QCOMPARE(cellsOf(many + "4\t1,000,000\n")[1], 1234);
    }

    void readsDates() {
        const Table days = imported("day,y\n2024-02-28,1\n2024-03-01T12:00,2\n").table;
        QCOMPARE(days.cells, (std::vector<double>{0, 1, 2.5, 2}));
        QCOMPARE(days.inputNames.front(), "day (days since 2024-02-28)");
        VERIFY_NEAR(cellsOf("day,y\n1990-01-01,1\n2020-07-02,2\n")[2], 2020.5, 0.003);
        const QByteArray text = "day,y\n03/04/2025,1\n04/04/2025,2\n";
        VERIFY_REFUSED(imported(text), "--date-order");
        QCOMPARE(cellsOf(text, {.dateOrder = DateOrder::DayFirst})[2], 1);
        QCOMPARE(cellsOf(text, {.dateOrder = DateOrder::MonthFirst})[2], 31);
        QCOMPARE(cellsOf(text + "13/04/2025,3\n")[2], 1);
    }

    void onlyTextInUseMustBeDecodable() {
        const QByteArray text = "x,H\xF6he,y\n1,2,3\n4,5,6\n";
        QCOMPARE(warningsOf(imported(text, {"x"}, "y")), QString());
        QCOMPARE(imported(text, {"2"}, "y").table.inputNames.front(), "Höhe");
        VERIFY_REFUSED(imported(text, {"2"}, "y", {.encoding = "UTF-8"}), "--encoding");
        VERIFY_REFUSED(imported("x,y\n1,gr\xFCn\n2,rot\n", {}, {}, {.encoding = "UTF-8"}), "--encoding");
        QCOMPARE(imported(text, {"höhe"}, "y", {.encoding = "windows-1252"}).table.inputNames.front(), "Höhe");
    }

    void everyExampleIsCreditedAndFits() {
        QCOMPARE_GE(examples().size(), 4U);
        for (const Example& example : examples()) {
            const Scene scene = exampleScene(example.id);
            QCOMPARE_GT(scene.data.table->rowCount(), 30);
            VERIFY_MENTIONS(scene.caption, example.credit);
            QVERIFY(evaluateFully(scene).verdict);
        }
    }

    void choosesColumns() {
        QCOMPARE(imported("a,b\n1,2").table.cells, (std::vector<double>{1, 2}));
        QCOMPARE(imported("a,b\n1,2", {"b"}).table.cells, (std::vector<double>{2, 1}));
        QCOMPARE(imported("a,b\n1,2", {}, "a").table.cells, (std::vector<double>{2, 1}));
        QCOMPARE(imported("a,A,Höhe,\n1,2,3,4", {"HÖHE", "A", "column 4"}, "a").table.cells,
                 (std::vector<double>{3, 2, 4, 1}));
        VERIFY_REFUSED(imported("a,b,c\n1,2,3"), "--x");
        VERIFY_REFUSED(imported("a,b\n1,2", {"z"}, "b"), "a, b");
        VERIFY_REFUSED(imported("a,a,b\n1,2,3", {"a"}, "b"), "Rename");
        VERIFY_REFUSED(imported("a,b\n1,2", {"a"}, "A"), "twice");
    }

    void refusesWhatIsNotATable() {
        const std::vector<std::pair<QByteArray, QString>> cases{
            {"", "no rows"},
            {"x,y\n", "no rows"},
            {"x\n1\n", "two columns"},
            {"x,y\n1,2\n\"3,4\n5,6\n", "line 3 is never closed"},
            {"PK\x03\x04\x14", "workbook"},
            {QByteArray("x\0,\0y\0\n\0", 8), "--encoding"},
            {"x,y\n1,2,3\n", "line 2 has 3 cells"},
            {QByteArray("a,").repeated(maxInputs + 1) + "y\n", "limit"}};
        for (const auto& broken : cases) {
            VERIFY_REFUSED(imported(broken.first), broken.second);
            VERIFY_REFUSED(imported(broken.first), "data.csv");
        }
        VERIFY_REFUSED(imported("x,y\n" + QByteArray("1,2\n").repeated(maxRows + 1)), "limit");
    }

    void canBeCancelled() {
        ImpatientMonitor monitor(0);
        const TableSource source{"long.csv", "x,y\n" + QByteArray("1,2\n").repeated(50'000)};
        QVERIFY_THROWS_EXCEPTION(Cancelled, readTableFile(source, {}, monitor));
        Monitor patient;
        const TableFile file = readTableFile(source, {}, patient);
        ImpatientMonitor later(3);
        QVERIFY_THROWS_EXCEPTION(Cancelled, importColumns(file, {{0}, 1}, later));
    }
};

FITLAB_SUITE(TableFileTest)

} // namespace fitlab::test

#include "table_file_test.moc"
