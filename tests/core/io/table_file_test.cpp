#include "core/io/table_file.h"
#include "tests/core/checks.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"

#include <QTest>

namespace fitlab::test {

class TableFileTest : public QObject {
    Q_OBJECT

    ImportedTable imported(const QByteArray& text, const QStringList& inputs = {}, const QString& target = {}) const {
        Monitor monitor;
        const TableFile file = readTableFile(m_folder.fileWith("data.csv", text), monitor);
        return importColumns(file, chooseColumns(file, inputs, target));
    }

    ScratchFolder m_folder;

private slots:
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
            {"cells on several lines", "x,note,y\n1,\"a\n\n\"\"b\"\",c\",2\n-3.5,5\" nail,400\n"}};
        for (const auto& [name, text] : cases)
            QTest::newRow(name) << text;
    }

    void readsTheSameRows() {
        QFETCH(QByteArray, text);
        const auto [table, warning] = imported(text, {"X"}, "Y");
        QVERIFY(table == (Table{"data.csv", {"x"}, "y", {1, 2, -3.5, 400}, {}}));
        QCOMPARE(warning, QString());
    }

    void namesTheLinesLeftOut() {
        const auto [table, warning] =
            imported("x,note,y\r\n1,\"a\r\nb\",2\r\n\r\nNA,,3\r\n4,,\r\n5,6\r\n7,\"\n\",1e200\n8,text,9\n", {"x"}, "y");
        QCOMPARE(table.cells, (std::vector<double>{1, 2, 8, 9}));
        for (const char* part : {"data.csv", "4 of 6 rows", "line 5 has “NA” for x", "line 6 has no value for y",
                                 "line 7 has 2 cells", "line 8 has “1e200”"})
            VERIFY_MENTIONS(warning, part);
        VERIFY_MENTIONS(imported("x,y\n1,2\n" + QByteArray("nan,inf\n").repeated(8)).warning,
                        "line 7 has “nan” for x, not a usable number; and 3 more");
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
            {"1,2\n3,4\n", "only numbers"},
            {"x,y\n1,2\n\"3,4\n5,6\n", "line 3 is never closed"},
            {QByteArray("\xFF\xFEx\0,\0y\0", 8), "UTF-8"},
            {"x;y\n1,5;2,5\n", "decimal point"},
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
        const QString path = m_folder.fileWith("long.csv", "x,y\n" + QByteArray("1,2\n").repeated(5000));
        QVERIFY_THROWS_EXCEPTION(Cancelled, readTableFile(path, monitor));
    }
};

FITLAB_SUITE(TableFileTest)

} // namespace fitlab::test

#include "table_file_test.moc"
